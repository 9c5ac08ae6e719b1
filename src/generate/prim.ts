// Grow from one cell: take a random cell of the frontier and join it to a random neighbour in the maze.
// The texture is very many short dead ends, and corridors that radiate from the first cell.
import { lowestSide } from '../grid/grid.ts';
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { Marks } from './marks.ts';
import { pickCell, pickSide } from './pick.ts';

/** Six bits apart, so that one look round a cell gives a set of sides for each. */
const [SEEN, JOINED] = [1, 1 << 6];

export function prim(maze: Maze, random: Random, trace?: Trace): void {
  const { grid } = maze;
  const marks = new Marks(grid);
  const frontier = new Int32Array(grid.size);
  frontier[0] = pickCell(grid, random);
  for (let count = 1; count > 0; ) {
    const index = random.below(count);
    const cell = frontier[index];
    frontier[index] = frontier[--count];
    marks.set(cell, SEEN | JOINED);
    const around = marks.around(cell);
    const joins = grid.sides[cell] & (around >> 6);
    if (joins !== 0) {
      const side = pickSide(joins, random.next());
      openWall(maze, cell, side);
      trace?.add(Step.open, grid.neighbour(cell, side), grid.back(cell, side));
    }
    for (let rest = grid.sides[cell] & ~around; rest !== 0; rest &= rest - 1) {
      const next = grid.neighbour(cell, lowestSide(rest));
      marks.set(next, SEEN);
      frontier[count++] = next;
      trace?.add(Step.visit, next);
    }
  }
}
