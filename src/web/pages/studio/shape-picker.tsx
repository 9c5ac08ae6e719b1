import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pickPicture, pictureIcon } from '../../pictures/pick.ts';
import { ShapeButtons } from '../../pictures/shape-buttons.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';
import { pencilIcon } from '../../ui/more-icons.ts';
import { Notice } from '../../ui/notice.tsx';
import { type Draft, draft, OWN_SHAPES, reshape, type ShapeChoice } from './draft.ts';
import { textIcon } from './icons.ts';
import { Painter } from './painter.tsx';
import { pictureProblem, takePicture } from './picture.ts';
import { problemText, t } from './words.ts';

const OWN_ICONS = { text: textIcon, paint: pencilIcon, picture: pictureIcon };

/** A shape of the maker's own needs a size of its own to be legible; the others share one. */
function choose(shape: ShapeChoice): void {
  const ownSize = [shape, draft.value.shape].some((choice) => choice in OWN_ICONS);
  pictureProblem.value = undefined;
  if (shape !== draft.value.shape) reshape({ shape, ...(ownSize && { size: '', difficulty: 0 }) });
}

export function ShapePicker({ problem }: { problem?: string }): VNode {
  const { shape, text, painting, picture, hidden } = draft.value;
  const [painter, setPainter] = useState(false);
  const typing = useRef<HTMLDivElement>(null);
  const chooseOwn = (own: (typeof OWN_SHAPES)[number]): void => {
    if (own === 'picture' && (!picture || shape === 'picture')) pickPicture(takePicture);
    else choose(own);
    setPainter(own === 'paint');
    if (own === 'text') requestAnimationFrame(() => typing.current?.querySelector('input')?.focus());
  };
  const shownProblem = pictureProblem.value ? problemText(pictureProblem.value) : shape !== 'text' && problem;
  const resize = (changes: Partial<Draft>): void => reshape({ ...changes, size: '' });
  return (
    <>
      <fieldset class="field">
        <legend>{t.shape}</legend>
        <ShapeButtons value={shape} onChange={choose} onPlain={() => choose('plain')} />
        <div class="studio-buttons">
          {OWN_SHAPES.map((own) => (
            <Button key={own} icon={OWN_ICONS[own]} aria-pressed={own === shape} onClick={() => chooseOwn(own)}>
              {t.ownShapes[own]}
            </Button>
          ))}
        </div>
      </fieldset>
      {shownProblem && <Notice error>{shownProblem}</Notice>}
      {shape === 'text' && (
        <div ref={typing}>
          <TextField
            label={t.text}
            value={text}
            placeholder={t.textExample}
            error={problem}
            onChange={(typed) => resize({ text: typed })}
          />
        </div>
      )}
      {shape !== 'plain' && (
        <Choice
          label={t.drawnBy}
          value={hidden ? 'route' : 'outline'}
          options={[
            ['outline', t.byOutline],
            ['route', t.byRoute],
          ]}
          onChange={(by) => resize({ hidden: by === 'route' })}
        />
      )}
      {painter && (
        <Painter
          painting={painting}
          onChange={(next) => resize({ painting: next })}
          onClose={() => setPainter(false)}
        />
      )}
    </>
  );
}
