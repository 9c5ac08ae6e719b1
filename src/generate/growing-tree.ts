// Keep a list of growing cells. Three times in four dig on from the newest; otherwise, or if stuck, from a random one.
// The texture lies between the backtracker's and Prim's: short winding branches that spread from one point.
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { Digger } from './digger.ts';
import { pickCell } from './pick.ts';

export function growingTree(maze: Maze, random: Random, trace?: Trace, straightness = 0): void {
  const digger = new Digger(maze, random, trace, straightness);
  // A straight corridor needs a longer run to show.
  const stretch = 1 + Math.round(3 * straightness);
  for (let cell = pickCell(maze.grid, random); cell >= 0; cell = digger.randomFork()) {
    // A pair of random bits is 11 one time in four: the pairs before the first such are the steps from the newest.
    const bits = random.next();
    digger.dig(cell, stretch * (1 + (Math.clz32(bits & (bits << 1) & 0xaaaaaaaa) >> 1)));
  }
}
