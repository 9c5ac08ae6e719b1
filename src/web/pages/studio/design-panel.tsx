import type { VNode } from 'preact';
import { gridKinds } from '../../../grid/grid.ts';
import type { GridKind } from '../../../grid/layout.ts';
import type { Maze } from '../../../maze/maze.ts';
import { Choice } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { draft, reshape } from './draft.ts';
import { gridIcons } from './icons.ts';
import { MoreOptions } from './more-options.tsx';
import { hidesShape } from './recipe.ts';
import { ShapePicker } from './shape-picker.tsx';
import { SizeField, sizeLike } from './size-field.tsx';
import { Slider } from './slider.tsx';
import { fieldAtFault, problemText, t } from './words.ts';

export function DesignPanel({ maze, error }: { maze?: Maze; error: unknown }): VNode {
  const { grid, size, difficulty } = draft.value;
  const layout = maze?.grid.layout;
  const problemWith = (field: string): string | undefined =>
    fieldAtFault(error) === field ? problemText(error) : undefined;
  const changeGrid = (kind: GridKind): void =>
    reshape({ grid: kind, size: size && layout ? sizeLike(layout, kind) : '' });
  const hidden = hidesShape(draft.value);
  return (
    <>
      <ShapePicker problem={problemWith('shape')} />
      <SizeField layout={layout} problem={problemWith('size') ?? problemWith('difficulty')} />
      {hidden ? (
        <p class="small muted">
          {t.hiddenNote} <a href="#/gift">{t.makeGift}</a>
        </p>
      ) : (
        <>
          <div class="studio-grids">
            <Choice
              label={t.grid}
              value={grid}
              options={gridKinds.map((kind) => [kind, [<Icon key={kind} path={gridIcons[kind]} />, t.grids[kind]]])}
              onChange={changeGrid}
            />
          </div>
          <Slider
            label={t.difficulty}
            value={difficulty}
            text={difficulty ? t.outOfTen(difficulty) : t.any}
            max={10}
            onChange={(value) => reshape({ difficulty: value, size: '' })}
          />
        </>
      )}
      <MoreOptions maze={maze} />
    </>
  );
}
