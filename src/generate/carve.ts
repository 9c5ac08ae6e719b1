import type { Grid } from '../grid/grid.ts';
import { closedMaze, type Maze } from '../maze/maze.ts';
import { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';

/** An algorithm: it turns a maze with every wall standing into a perfect one, and tells `trace` each step. */
export type Carve = (maze: Maze, random: Random, trace?: Trace, straightness?: number) => void;

/** One algorithm on a whole grid, from its first cell to its last, for pages too small to carry `generate`. */
export function plainMaze(carve: Carve, grid: Grid, seed: string | number): Maze {
  const maze = closedMaze(grid);
  maze.start = 0;
  maze.goals = [grid.size - 1];
  carve(maze, new Random(seed));
  return maze;
}
