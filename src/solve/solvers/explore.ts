import { lowestSide } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { cellOf, exits, spotLimit, stepFrom } from '../../maze/spots.ts';
import { Step, type Trace } from '../../maze/trace.ts';

/** The spots waiting to be explored. The order in which it gives them back is all that sets a search apart. */
export interface Frontier {
  add(spot: number, moves: number): void;
  take(): number | undefined;
}

/** Explores from the start until it takes a goal from the frontier; returns the spots that led there. */
export function explore(
  maze: Maze,
  frontier: Frontier,
  trace?: Trace,
  waysFrom = (spot: number): number => exits(maze, spot),
): number[] | null {
  const goals = new Set(maze.goals);
  const cameFrom = new Int32Array(spotLimit(maze));
  const moves = new Int32Array(cameFrom.length).fill(-1);
  const explored = new Uint8Array(cameFrom.length);
  moves[maze.start] = 0;
  for (let spot: number | undefined = maze.start; spot !== undefined; spot = frontier.take()) {
    if (explored[spot]) continue;
    explored[spot] = 1;
    trace?.add(Step.visit, cellOf(maze, spot));
    if (goals.has(spot)) {
      const route = [spot];
      for (let at = spot; at !== maze.start; at = cameFrom[at]) route.push(cameFrom[at]);
      return route.reverse();
    }
    for (let rest = waysFrom(spot); rest !== 0; rest &= rest - 1) {
      const next = stepFrom(maze, spot, lowestSide(rest));
      if (moves[next] >= 0 && moves[next] <= moves[spot] + 1) continue;
      moves[next] = moves[spot] + 1;
      cameFrom[next] = spot;
      frontier.add(next, moves[next]);
    }
  }
  return null;
}
