// Start with one empty room. Split it with a straight wall that has one door, then split both halves likewise.
// The texture is long straight walls and boxes within boxes.
import { EAST } from '../grid/square.ts';
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { sideDown } from './rows.ts';

export function division(maze: Maze, random: Random, trace?: Trace): void {
  const { grid } = maze;
  const { layout } = grid;
  // One column of triangles falls apart.
  const narrowest = layout.kind === 'triangle' ? 2 : 1;
  const rooms = [0, 0, layout.width, layout.height];
  while (rooms.length > 0) {
    const [x, y, width, height] = rooms.splice(-4);
    if (width * height === 1) continue;
    const columns = height === 1 ? width - 1 : Math.max(0, width + 1 - 2 * narrowest);
    const cut = random.below(columns + height - 1);
    let cell: number;
    let side = EAST;
    if (cut < columns) {
      const left = cut + (height === 1 ? 1 : narrowest);
      cell = layout.cellAt(x + left - 1, y + random.below(height));
      rooms.push(x + left, y, width - left, height, x, y, left, height);
    } else {
      const top = cut - columns + 1;
      const door = random.below(width);
      side = sideDown(grid, y + top - 1);
      cell = layout.cellAt(x + door, y + top - 1);
      if (!(grid.sides[cell] & (1 << side))) cell += door > 0 ? -1 : 1;
      rooms.push(x, y + top, width, height - top, x, y, width, top);
    }
    openWall(maze, cell, side);
    trace?.add(Step.open, cell, side);
  }
}
