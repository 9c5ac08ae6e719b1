// Floods out from the start, one move at a time, so the first goal that it meets is the nearest.
import type { Maze } from '../../maze/maze.ts';
import type { Trace } from '../../maze/trace.ts';
import { explore } from './explore.ts';

export function breadthFirst(maze: Maze, trace?: Trace, waysFrom?: (spot: number) => number): number[] | null {
  const queue: number[] = [];
  let head = 0;
  return explore(maze, { add: (spot) => queue.push(spot), take: () => queue[head++] }, trace, waysFrom);
}
