import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawWalls } from '../../../draw/walls.ts';
import { SvgPath } from '../../../formats/svg.ts';
import { decode } from '../../../maze/code.ts';
import { Icon } from '../../ui/icon.tsx';
import { giftIcon, mapIcon } from '../../ui/more-icons.ts';

/** Any more cells across would be a grey blur, so a larger maze shows its middle. */
const CELLS_ACROSS = 24;

function sketch(code: string): VNode | null {
  try {
    const maze = decode(code);
    const { planeWidth, planeHeight } = maze.grid.layout;
    const side = Math.min(CELLS_ACROSS, Math.max(planeWidth, planeHeight) + 1);
    const [left, top] = [(planeWidth - side) / 2, (planeHeight - side) / 2];
    const path = new SvgPath();
    drawWalls(maze, path, { left, top, right: left + side, bottom: top + side });
    return (
      <svg class="mine-walls" viewBox={`${left} ${top} ${side} ${side}`} aria-hidden="true">
        <path d={path.data} />
      </svg>
    );
  } catch {
    // A newer release saved it. Opening it says so.
    return null;
  }
}

export function Thumbnail({ code, gift }: { code: string | null; gift: boolean }): VNode {
  const walls = useMemo(() => (code && !gift ? sketch(code) : null), [code, gift]);
  return (
    <span class={walls ? 'mine-thumbnail' : 'mine-thumbnail plain'}>
      {walls ?? <Icon path={gift ? giftIcon : mapIcon} />}
    </span>
  );
}
