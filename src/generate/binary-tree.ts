// Each cell opens one wall at random, upward or to the left.
// The texture is a strong diagonal grain, with unbroken corridors along the top and the left.
import { EAST } from '../grid/square.ts';
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { pickSide } from './pick.ts';
import { sidesUp, sideWest } from './rows.ts';

export function binaryTree(maze: Maze, random: Random, trace?: Trace): void {
  const { grid, open } = maze;
  const backward = sidesUp(grid) | (1 << sideWest(grid));
  for (let cell = 1; cell < grid.size; cell++) {
    if (!grid.has(cell)) continue;
    // A triangle that starts a row may have neither way. It opens to the right, and that neighbour upward.
    const side = pickSide(grid.sides[cell] & backward & ~open[cell] || 1 << EAST, random.next());
    openWall(maze, cell, side);
    trace?.add(Step.open, cell, side);
  }
}
