// Keep a list of growing cells. Three times in four dig on from the newest, and otherwise from a random one.
// The texture lies between the backtracker's and Prim's: short winding branches that spread from one point.
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { Digger } from './digger.ts';
import { pickCell } from './pick.ts';

export function growingTree(maze: Maze, random: Random, trace?: Trace, straightness?: number): void {
  const digger = new Digger(maze, random, trace, straightness);
  digger.forks[digger.forkCount++] = pickCell(maze.grid, random);
  while (digger.forkCount > 0) {
    // A pair of random bits is 11 one time in four: the pairs before the first such are the steps from the newest.
    const bits = random.next();
    const steps = 1 + (Math.clz32(bits & (bits << 1) & 0xaaaaaaaa) >> 1);
    const tip = digger.dig(digger.takeFork(random.below(digger.forkCount)), steps);
    if (digger.waysOn(tip) !== 0) digger.forks[digger.forkCount++] = tip;
  }
}
