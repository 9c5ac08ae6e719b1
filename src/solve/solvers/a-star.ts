// Explores first where the moves so far, plus the fewest that could remain, are least. Its route is a shortest one.
import type { Layout } from '../../grid/layout.ts';
import type { Maze } from '../../maze/maze.ts';
import { cellOf } from '../../maze/spots.ts';
import type { Trace } from '../../maze/trace.ts';
import { explore } from './explore.ts';

/** With more goals than this, finding the nearest costs more than it saves. */
const MOST_GOALS_TO_AIM_AT = 16;

/** Never more than the moves between two cells, and changed by at most 1 by a move. */
function fewestMoves(layout: Layout, from: number, to: number): number {
  const rows = Math.abs(layout.row(from) - layout.row(to));
  if (layout.kind === 'polar') return rows;
  if (layout.kind !== 'hex') return rows + Math.abs(layout.column(from) - layout.column(to));
  return rows + Math.max(0, Math.abs(layout.centreX(from) - layout.centreX(to)) - rows / 2);
}

export function aStar(maze: Maze, trace?: Trace): number[] | null {
  const { layout } = maze.grid;
  const estimate = (cell: number): number =>
    maze.goals.length > MOST_GOALS_TO_AIM_AT
      ? 0
      : Math.min(...maze.goals.map((goal) => fewestMoves(layout, cell, goal)));
  // Totals are whole numbers that never fall, so a bucket for each does the work of a heap.
  const buckets: number[][] = [];
  const first = estimate(maze.start);
  let least = 0;
  const add = (spot: number, moves: number): void => {
    const total = moves + estimate(cellOf(maze, spot)) - first;
    buckets[total] ??= [];
    buckets[total].push(spot);
  };
  const take = (): number | undefined => {
    while (least < buckets.length && !buckets[least]?.length) least++;
    return buckets[least]?.pop();
  };
  return explore(maze, { add, take }, trace);
}
