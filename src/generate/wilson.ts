// From each cell outside the maze, walk at random until you meet it, erase the walk's loops, and carve what is left.
// Every perfect maze is equally likely, so there is no texture at all.
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { pickCell, pickSide } from './pick.ts';

const JOINED = 0xff;

export function wilson(maze: Maze, random: Random, trace?: Trace): void {
  const { grid } = maze;
  // The side by which the walk last left each cell. Overwriting it is what erases a loop.
  const exits = new Uint8Array(grid.size);
  exits[pickCell(grid, random)] = JOINED;
  for (let first = 0; first < grid.size; first++) {
    if (!grid.has(first)) continue;
    for (let cell = first; exits[cell] !== JOINED; ) {
      const side = pickSide(grid.sides[cell], random.next());
      exits[cell] = side;
      trace?.add(Step.visit, cell);
      cell = grid.neighbour(cell, side);
    }
    for (let cell = first; exits[cell] !== JOINED; ) {
      const side = exits[cell];
      exits[cell] = JOINED;
      trace?.add(Step.open, cell, side);
      cell = openWall(maze, cell, side);
    }
  }
}
