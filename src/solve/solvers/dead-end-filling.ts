// Fills every dead end back to its junction. In a perfect maze only the route is left; any loops are left too,
// so it ends with a search of what remains.
import type { Maze } from '../../maze/maze.ts';
import { cellOf } from '../../maze/spots.ts';
import { Step, type Trace } from '../../maze/trace.ts';
import { fillDeadEnds } from '../dead-ends.ts';
import { breadthFirst } from './breadth-first.ts';

export function deadEndFilling(maze: Maze, trace?: Trace): number[] | null {
  const left = fillDeadEnds(maze, Infinity, (spot) => trace?.add(Step.abandon, cellOf(maze, spot)));
  return breadthFirst(maze, trace, (spot) => left[spot]);
}
