import { sideCounts } from '../grid/grid.ts';
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { pickSide } from './pick.ts';

/** Opens a share of the dead ends, each through one more wall. Those with no wall to open are not counted. */
export function addLoops(maze: Maze, random: Random, share: number, trace?: Trace): void {
  const { grid, open } = maze;
  const isDeadEnd = (cell: number): boolean => sideCounts[open[cell]] === 1 && open[cell] !== grid.sides[cell];
  let left = 0;
  for (let cell = 0; cell < grid.size; cell++) if (isDeadEnd(cell)) left++;
  let wanted = Math.ceil(left * share);
  for (let cell = 0; cell < grid.size && wanted > 0; cell++) {
    if (!isDeadEnd(cell) || random.below(left--) >= wanted) continue;
    const side = pickSide(grid.sides[cell] & ~open[cell], random.next());
    const next = grid.neighbour(cell, side);
    // One wall may part two dead ends.
    if (isDeadEnd(next)) {
      wanted--;
      if (next > cell) left--;
    }
    wanted--;
    openWall(maze, cell, side);
    trace?.add(Step.open, cell, side);
  }
}
