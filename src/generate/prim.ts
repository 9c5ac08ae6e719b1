// Grow from one cell: take a random cell of the frontier and join it to a random neighbour in the maze.
// The texture is very many short dead ends, and corridors that radiate from the first cell.
import { lowestSide } from '../grid/grid.ts';
import { movesOf } from '../grid/moves.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { BATCH, batchCounters } from './batches.ts';
import { pickBelow, pickCell, pickSide, scramble } from './pick.ts';

/**
 * Joins a batch of frontier cells, and returns how many the frontier then holds.
 * Until a cell joins, its entry in `open` holds the sides that face the maze: each array read at random is a cache miss.
 */
function grow(maze: Maze, moves: Int32Array, frontier: Int32Array, size: number, key: number, trace?: Trace): number {
  const { open } = maze;
  const { sides, tableRows } = maze.grid;
  let count = size | 0;
  for (let turn = 0; turn < BATCH && count > 0; turn++) {
    const bits = scramble((key + turn) | 0);
    const index = pickBelow(count, bits);
    const cell = frontier[index];
    frontier[index] = frontier[--count];
    const row = tableRows === null ? 0 : tableRows[cell];
    const inward = open[cell];
    if (inward !== 0) {
      const side = pickSide(inward, bits << 20);
      const move = moves[row + side];
      open[cell] = 1 << side;
      open[cell + (move >> 3)] |= 1 << (move & 7);
      trace?.add(Step.open, cell + (move >> 3), move & 7);
    }
    for (let outward = sides[cell] & ~inward; outward !== 0; outward &= outward - 1) {
      const move = moves[row + lowestSide(outward)];
      const next = (cell + (move >> 3)) | 0;
      const facing = open[next];
      open[next] = facing | (1 << (move & 7));
      // It stays on the list only if no side faced the maze before.
      frontier[count] = next;
      count = (count + ((facing - 1) >>> 31)) | 0;
      if (trace && facing === 0) trace.add(Step.visit, next);
    }
  }
  return count;
}

export function prim(maze: Maze, random: Random, trace?: Trace): void {
  const { grid } = maze;
  const [moves, frontier, nextCounter] = [movesOf(grid), new Int32Array(grid.size), batchCounters(random)];
  frontier[0] = pickCell(grid, random);
  for (let count = 1; count > 0;) count = grow(maze, moves, frontier, count, nextCounter(), trace);
}
