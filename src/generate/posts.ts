// Posts are the corners where four square cells meet. Each is named by the cell to its lower right.
import { EAST, NORTH, SOUTH, WEST } from '../grid/square.ts';
import { closeWall, type Maze } from '../maze/maze.ts';
import { Step, type Trace } from '../maze/trace.ts';

/** Takes down every inner wall, for the algorithms that build rather than carve. */
export function clearRoom(maze: Maze, trace?: Trace): void {
  maze.open.set(maze.grid.sides);
  if (trace) trace.startsOpen = true;
}

/** For a wall that runs north, east, south or west from a post, the side that it closes. */
const CLOSES = Uint8Array.of(EAST, NORTH, WEST, SOUTH);

/** Builds the wall that runs one way from an inner post. */
export function buildWall(maze: Maze, post: number, way: number, trace?: Trace): void {
  // North and west walls belong to the cell at the upper left.
  const upperLeft = (0b1001 >> way) & 1;
  const cell = post - ((maze.grid.steps[SOUTH] + 1) & -upperLeft);
  closeWall(maze, cell, CLOSES[way]);
  trace?.add(Step.close, cell, CLOSES[way]);
}
