// Dig at random until stuck, then back up to the last cell that has a way on.
// The texture is long winding corridors, few dead ends and a very long route.
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { Digger } from './digger.ts';
import { pickCell } from './pick.ts';

export function backtracker(maze: Maze, random: Random, trace?: Trace, straightness?: number): void {
  const digger = new Digger(maze, random, trace, straightness);
  for (let cell = pickCell(maze.grid, random); cell >= 0; cell = digger.newestFork()) digger.dig(cell);
}
