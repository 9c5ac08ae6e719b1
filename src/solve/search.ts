import { lowestSide } from '../grid/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { exits, spotLimit, stepFrom } from '../maze/spots.ts';

/** The moves from the nearest source to each spot, or -1 where there is no route. */
export function distancesFrom(maze: Maze, sources: readonly number[]): Int32Array {
  const distances = new Int32Array(spotLimit(maze)).fill(-1);
  const queue = new Int32Array(distances.length);
  let tail = 0;
  for (const source of sources) {
    if (distances[source] < 0) queue[tail++] = source;
    distances[source] = 0;
  }
  for (let head = 0; head < tail; head++) {
    const spot = queue[head];
    for (let rest = exits(maze, spot); rest !== 0; rest &= rest - 1) {
      const next = stepFrom(maze, spot, lowestSide(rest));
      if (distances[next] >= 0) continue;
      distances[next] = distances[spot] + 1;
      queue[tail++] = next;
    }
  }
  return distances;
}

/** The side by which to leave a spot to get one move nearer the sources of `distances`, or -1. */
export function sideNearer(maze: Maze, distances: Int32Array, spot: number): number {
  for (let rest = exits(maze, spot); rest !== 0; rest &= rest - 1) {
    const side = lowestSide(rest);
    if (distances[stepFrom(maze, spot, side)] < distances[spot]) return side;
  }
  return -1;
}
