// Takes the first way that leads somewhere new, and backs up only when there is none.
import { lowestSide } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { cellOf, exits, spotLimit, stepFrom } from '../../maze/spots.ts';
import { Step, type Trace } from '../../maze/trace.ts';

export function depthFirst(maze: Maze, trace?: Trace): number[] | null {
  const goals = new Set(maze.goals);
  const seen = new Uint8Array(spotLimit(maze));
  const path = [maze.start];
  while (path.length > 0) {
    const spot = path[path.length - 1];
    if (!seen[spot]) trace?.add(Step.visit, cellOf(maze, spot));
    seen[spot] = 1;
    if (goals.has(spot)) return path;
    let ways = exits(maze, spot);
    while (ways !== 0 && seen[stepFrom(maze, spot, lowestSide(ways))]) ways &= ways - 1;
    if (ways !== 0) path.push(stepFrom(maze, spot, lowestSide(ways)));
    else {
      trace?.add(Step.abandon, cellOf(maze, spot));
      path.pop();
    }
  }
  return null;
}
