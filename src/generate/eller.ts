// Row by row, join neighbours of different regions at random, then let each region go down at least once.
// The texture is close to Kruskal's, and only one row is ever remembered.
import { EAST } from '../grid/square.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { scramble } from './pick.ts';
import { sideDown, sideWest } from './rows.ts';

/**
 * Each region is a ring of its columns, left to right: `rings[2x]` is twice the next column, `rings[2x + 1]` twice the last.
 * Regions cannot cross, so two neighbours share one exactly when one follows the other in its ring.
 */
function carveRow({ grid, open }: Maze, rings: Int32Array, row: number, key: number, trace?: Trace): void {
  const { sides, layout } = grid;
  const down = sideDown(grid, row);
  const [step, up, west, east] = [grid.steps[down], 1 << grid.backs[down], 1 << sideWest(grid), 1 << EAST];
  const start = layout.cellAt(0, row) | 0;
  const last = (start + layout.width - 1) | 0;
  const bottom = row === layout.height - 1;
  // A cell with no way down (the bottom row, every other triangle) must not be the last of its region.
  const carrier = sides[last] & (1 << down) ? -1 : last - 1;
  for (let cell = start, x = 0, joined = 0; cell <= last; cell++, x = (x + 2) | 0) {
    const bits = cell === carrier ? -1 : scramble((key + cell) | 0);
    const goesDown = sides[cell] & (1 << down);
    let after = rings[x];
    let opened = open[cell] | joined;
    joined = 0;
    if ((bits < 0 || (!goesDown && (bottom || after === x))) && after !== x + 2 && cell < last) {
      const before = rings[x + 3];
      rings[before] = after;
      rings[after + 1] = before;
      rings[x] = after = x + 2;
      rings[x + 3] = x;
      opened |= east;
      joined = west;
      trace?.add(Step.open, cell, EAST);
    }
    if (goesDown && (after === x || bits & (1 << 30))) {
      opened |= goesDown;
      open[(cell + step) | 0] = up;
      trace?.add(Step.open, cell, down);
    } else {
      const before = rings[x + 1];
      rings[before] = after;
      rings[after + 1] = before;
      rings[x] = rings[x + 1] = x;
    }
    open[cell] = opened;
  }
}

export function eller(maze: Maze, random: Random, trace?: Trace): void {
  const { width, height } = maze.grid.layout;
  const rings = new Int32Array(2 * width).map((_, at) => at & ~1);
  for (let row = 0; row < height; row++) carveRow(maze, rings, row, random.next(), trace);
}
