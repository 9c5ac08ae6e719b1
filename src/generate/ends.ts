import type { Grid } from '../grid/grid.ts';
import { CROSSING, type Maze } from '../maze/maze.ts';
import { distancesFrom } from '../solve/search.ts';

export const endKinds = ['corners', 'farthest', 'centre'] as const;
export type Ends = (typeof endKinds)[number];

/** The cell nearest a point, given as shares of the plane's width and height. It is `taken` only if no other exists. */
function cellNear(grid: Grid, across: number, down: number, taken = -1): number {
  const { layout } = grid;
  const [x, y] = [across * layout.planeWidth, down * layout.planeHeight];
  let [nearest, least] = [taken, Infinity];
  for (let reach = 1; least > reach * reach && reach < layout.planeWidth + layout.planeHeight; ) {
    reach *= 1.5;
    layout.forEachIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, (cell) => {
      if (!grid.has(cell) || cell === taken) return;
      const dx = layout.centreX(cell) - x;
      const dy = layout.centreY(cell) - y;
      if (dx * dx + dy * dy >= least) return;
      nearest = cell;
      least = dx * dx + dy * dy;
    });
  }
  return nearest;
}

/** Puts the start at the top left, and the goal at the bottom right or in the middle. It needs no passages yet. */
export function placeEnds(maze: Maze, ends: Ends): void {
  const { grid } = maze;
  const hasCorners = !grid.shaped && grid.layout.kind !== 'polar';
  maze.start = hasCorners ? 0 : cellNear(grid, 0, 0);
  if (ends === 'centre') maze.goals = [cellNear(grid, 0.5, 0.5, maze.start)];
  else maze.goals = [hasCorners ? grid.size - 1 : cellNear(grid, 1, 1, maze.start)];
}

function farthestFrom(maze: Maze, from: number): number {
  const distances = distancesFrom(maze, [from]);
  let farthest = from;
  for (let cell = 0; cell < maze.grid.size; cell++) {
    if (distances[cell] > distances[farthest] && !(maze.open[cell] & CROSSING)) farthest = cell;
  }
  return farthest;
}

/** Moves the ends as far apart as the passages allow: exactly so in a perfect maze, nearly so with loops. */
export function spreadEnds(maze: Maze): void {
  const one = farthestFrom(maze, maze.start);
  const other = farthestFrom(maze, one);
  maze.start = Math.min(one, other);
  maze.goals = [Math.max(one, other)];
}
