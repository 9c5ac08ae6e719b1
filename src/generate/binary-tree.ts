// Each cell opens one wall at random, upward or to the left.
// The texture is a strong diagonal grain, with unbroken corridors along the top and the left.
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { carveRuns } from './runs.ts';

export function binaryTree(maze: Maze, random: Random, trace?: Trace): void {
  // A cell that opens upward starts a run, and those that open to the left carry it on.
  carveRuns(maze, random, 'first', trace);
}
