import { type Area, MISSING } from '../grid/layout.ts';
import { EAST, NORTH, SOUTH, WEST } from '../grid/square.ts';
import type { Maze } from '../maze/maze.ts';
import type { Sink } from './sink.ts';

/** The walls of a block of whole cells, found by scanning each grid line. A line belongs to the cells after it. */
export function drawSquareWalls({ grid, open }: Maze, sink: Sink, { left, top, right, bottom }: Area): void {
  const { sides } = grid;
  const { width, height } = grid.layout;
  const walled = (cell: number, side: number): boolean => ((open[cell] & (1 << side)) | (sides[cell] & MISSING)) === 0;
  for (let y = top; y < bottom || (y === height && top < bottom); y++) {
    for (let x = left, cell = y * width + x, down = false; x <= right; x++, cell++) {
      const wall: boolean =
        x < right && ((y < height && walled(cell, NORTH)) || (y > 0 && walled(cell - width, SOUTH)));
      if (wall && !down) sink.moveTo(x, y);
      else if (down && !wall) sink.lineTo(x, y);
      down = wall;
    }
  }
  for (let x = left; x < right || (x === width && left < right); x++) {
    for (let y = top, cell = y * width + x, down = false; y <= bottom; y++, cell += width) {
      const wall: boolean = y < bottom && ((x < width && walled(cell, WEST)) || (x > 0 && walled(cell - 1, EAST)));
      if (wall && !down) sink.moveTo(x, y);
      else if (down && !wall) sink.lineTo(x, y);
      down = wall;
    }
  }
}
