// What the row-by-row algorithms need to know of square, hex and triangle grids. On all three, side 1 is east.
import type { Grid } from '../grid/grid.ts';
import { EAST, NORTH, SOUTH } from '../grid/square.ts';

export function sideWest(grid: Grid): number {
  return grid.backs[EAST];
}

/** A bit for each side that leads to the row above. */
export function sidesUp(grid: Grid): number {
  return grid.layout.kind === 'hex' ? 0b100001 : 1 << NORTH;
}

/** The side that leads from a row to the same column of the next. Columns of hexagons zigzag. */
export function sideDown(grid: Grid, row: number): number {
  return grid.layout.kind === 'hex' ? SOUTH + (row & 1) : SOUTH;
}
