// Row by row, join neighbours of different regions at random, then let each region go down at least once.
// The texture is close to Kruskal's, and only one row is ever remembered.
import { EAST } from '../grid/square.ts';
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { sideDown } from './rows.ts';

export function eller(maze: Maze, random: Random, trace?: Trace): void {
  const { grid } = maze;
  const { width, height } = grid.layout;
  // Each region is a ring of its columns, left to right. Regions cannot cross, so two neighbours
  // share one exactly when one follows the other in its ring.
  const after = new Int32Array(width).map((_, x) => x);
  const before = after.slice();
  for (let row = 0; row < height; row++) {
    const start = grid.layout.cellAt(0, row);
    const down = sideDown(grid, row);
    const lastGoesDown = grid.sides[start + width - 1] & (1 << down);
    for (let x = 0; x < width; x++) {
      const cell = start + x;
      const bits = random.next();
      const goesDown = grid.sides[cell] & (1 << down);
      // A cell with no way down (the last row, every other triangle) must not be the last of its region.
      const carriesLast = x === width - 2 && !lastGoesDown;
      const mustJoin = row === height - 1 || carriesLast || (!goesDown && after[x] === x);
      if (x < width - 1 && after[x] !== x + 1 && (bits & 1 || mustJoin)) {
        after[before[x + 1]] = after[x];
        before[after[x]] = before[x + 1];
        after[x] = x + 1;
        before[x + 1] = x;
        openWall(maze, cell, EAST);
        trace?.add(Step.open, cell, EAST);
      }
      if (goesDown && (bits & 2 || after[x] === x || carriesLast)) {
        openWall(maze, cell, down);
        trace?.add(Step.open, cell, down);
      } else {
        after[before[x]] = after[x];
        before[after[x]] = before[x];
        after[x] = before[x] = x;
      }
    }
  }
}
