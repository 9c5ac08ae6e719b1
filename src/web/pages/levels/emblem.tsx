import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawWalls } from '../../../draw/walls.ts';
import { SvgPath } from '../../../formats/svg.ts';
import { decode } from '../../../maze/code.ts';

/** Cells across the picture. */
const SPAN = 6;

/** A close-up of the middle of a maze, which shows its kind of grid. */
export function Emblem({ code }: { code: string }): VNode {
  const [viewBox, walls] = useMemo(() => {
    const maze = decode(code);
    const { planeWidth, planeHeight } = maze.grid.layout;
    const [left, top] = [(planeWidth - SPAN) / 2, (planeHeight - SPAN) / 2];
    const path = new SvgPath();
    drawWalls(maze, path, { left, top, right: left + SPAN, bottom: top + SPAN });
    return [`${left} ${top} ${SPAN} ${SPAN}`, path.data];
  }, [code]);
  return (
    <svg class="map-emblem" viewBox={viewBox} aria-hidden="true">
      <path d={walls} stroke-width="0.16" />
    </svg>
  );
}
