// Cut each row into runs of random length, and open each run upward from one random cell.
// The texture has a vertical grain and one unbroken corridor along the top: going up, you never meet a dead end.
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { carveRuns } from './runs.ts';

export function sidewinder(maze: Maze, random: Random, trace?: Trace): void {
  carveRuns(maze, random, 'any', trace);
}
