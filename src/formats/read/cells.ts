import { Grid } from '../../grid/grid.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../grid/square.ts';
import { closedMaze, openWall } from '../../maze/maze.ts';
import { gapsIn, inReadingOrder } from './border.ts';
import { layoutWithin } from './limits.ts';
import { cutOff, type Drawing, fileError, type ReadOptions } from './reading.ts';

/** The thin walls of a square maze. `x` runs to `width` and `y` to `height`, for the far borders. */
export interface Walls {
  width: number;
  height: number;
  above(x: number, y: number): boolean;
  leftOf(x: number, y: number): boolean;
}

export function cellMaze(walls: Walls, { maxCells }: ReadOptions): Drawing & { openings: number[][] } {
  const { width, height, above, leftOf } = walls;
  const maze = closedMaze(new Grid(layoutWithin(width, height, maxCells)));
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (y > 0 && !above(x, y)) openWall(maze, cell, NORTH);
      if (x > 0 && !leftOf(x, y)) openWall(maze, cell, WEST);
    }
  }
  const row = (y: number): number[] => Array.from({ length: width }, (_, x) => y * width + x);
  const column = (x: number): number[] => Array.from({ length: height }, (_, y) => y * width + x);
  const openings = [
    ...gapsIn(row(0), (cell) => !above(cell, 0)),
    ...gapsIn(column(0), (cell) => !leftOf(0, cell / width)),
    ...gapsIn(column(width - 1), (cell) => !leftOf(width, Math.floor(cell / width))),
    ...gapsIn(row(height - 1), (cell) => !above(cell % width, height)),
  ];
  return { maze, unit: 'cells', openings: inReadingOrder(openings) };
}

/** For formats in which each cell lists its own walls, as a bit for each side. Neighbours must agree. */
export function listedWalls(
  width: number,
  height: number,
  bitsAt: (x: number, y: number) => number,
  options: ReadOptions,
): Drawing {
  const has = (x: number, y: number, side: number): boolean => (bitsAt(x, y) & (1 << side)) !== 0;
  const shared = (x: number, y: number, side: number, otherX: number, otherY: number): boolean => {
    if (otherX < 0 || otherY < 0 || has(x, y, side) === has(otherX, otherY, side ^ 2)) return has(x, y, side);
    throw fileError(`cells ${otherX},${otherY} and ${x},${y} (from the top left) disagree about the wall between them`);
  };
  const walls: Walls = {
    width,
    height,
    above: (x, y) => (y === height ? has(x, y - 1, SOUTH) : shared(x, y, NORTH, x, y - 1)),
    leftOf: (x, y) => (x === width ? has(x - 1, y, EAST) : shared(x, y, WEST, x - 1, y)),
  };
  return cellMaze(walls, options);
}

/** A drawing that stops after a line of inner walls has a bottom border full of holes, unlike its other three. */
export function checkBottom({ width, height, above, leftOf }: Walls): void {
  const count = (length: number, isWall: (at: number) => boolean): number =>
    Array.from({ length }, (_, at) => at).filter((at) => !isWall(at)).length;
  const below = count(width, (x) => above(x, height));
  const elsewhere =
    count(width, (x) => above(x, 0)) + count(height, (y) => leftOf(0, y)) + count(height, (y) => leftOf(width, y));
  if (below > 2 && below > 2 * elsewhere) throw cutOff(`its bottom border has ${below} holes`);
}
