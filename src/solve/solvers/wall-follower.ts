// Keeps its left hand on the wall. That reaches every cell of a perfect maze, but can circle an island for ever,
// so it stops when it is about to repeat its first step.
import { lowestSide } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { exits } from '../../maze/spots.ts';
import type { Trace } from '../../maze/trace.ts';
import { Walker } from './walker.ts';

export function wallFollower(maze: Maze, trace?: Trace): number[] | null {
  const walker = new Walker(maze, trace);
  const firstSide = lowestSide(exits(maze, maze.start));
  while (!walker.arrived) {
    const ways = exits(maze, walker.spot);
    // Sides are numbered clockwise, so the leftmost way on is the next one after the way in.
    const side = lowestSide(ways & (-1 << (walker.cameBy + 1)) || ways);
    if (ways === 0 || (walker.cameBy >= 0 && walker.spot === maze.start && side === firstSide)) return null;
    walker.step(side);
  }
  return walker.path;
}
