// 钻孔法: dig at random until stuck, then start again from a random cell already dug.
// The texture is winding corridors that branch early, so wrong turns are long.
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { Digger } from './digger.ts';
import { pickCell } from './pick.ts';

export function digging(maze: Maze, random: Random, trace?: Trace, straightness?: number): void {
  const digger = new Digger(maze, random, trace, straightness);
  for (let cell = pickCell(maze.grid, random); cell >= 0; cell = digger.randomFork()) digger.dig(cell);
}
