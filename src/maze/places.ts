// Where cells lie and which follow them, for the board and for programs that make games of their own.
import { lowestSide } from '../grid/grid.ts';
import { optionError } from './error.ts';
import { CROSSING, type Maze } from './maze.ts';
import { cellOf, exits, stepFrom } from './spots.ts';

export interface Point {
  x: number;
  y: number;
}

/** The middle of a cell, in the units of `drawWalls`: neighbours lie about 1 apart, and y grows down. */
export function centreOf(maze: Maze, spot: number): Point {
  const cell = cellOf(maze, spot);
  return { x: maze.grid.layout.centreX(cell), y: maze.grid.layout.centreY(cell) };
}

/** The cells one move from a cell. At a crossing of a weave they depend on the cell that it was entered `from`. */
export function neighbours(maze: Maze, cell: number, from?: number): number[] {
  if (!maze.grid.has(cell)) throw optionError('cell', cell, 'the maze has no such cell');
  const entered = from !== undefined && maze.open[cell] & CROSSING;
  const spot = entered ? stepFrom(maze, from, maze.grid.sideTowards(from, cell)) : cell;
  const cells: number[] = [];
  for (let rest = exits(maze, spot); rest !== 0; rest &= rest - 1)
    cells.push(maze.grid.neighbour(cell, lowestSide(rest)));
  return cells;
}
