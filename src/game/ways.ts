// Par, hints and "stuck" all come from searching the rules themselves.
import { distancesFrom, sideNearer } from '../maze/flood.ts';
import { once } from '../maze/once.ts';
import { stepFrom } from '../maze/spots.ts';
import { type Game, UNDO } from './game.ts';
import { advance, type Course, type Position, startOf } from './rules.ts';
import { layerName, search, type Way } from './search.ts';
import { shortestWay } from './shortest.ts';

/** "Stuck" is asked after every move, so it gives up far sooner than a hint does. */
const PATIENCE_AFTER_A_MOVE = 150_000;

const goalDistances = once(({ maze }: Course) => distancesFrom(maze, maze.goals));

/** Where only walls matter, one flood from the goals answers every question at any size. Otherwise null. */
function plainDistances(course: Course): Int32Array | null {
  return course.mechanics.length > 0 ? null : goalDistances(course);
}

/** The first `most` moves of a shortest way to the goal. */
export function wayFrom(course: Course, from: Position, most = Infinity): Way {
  const distances = plainDistances(course);
  if (!distances) {
    const way = shortestWay(course, from);
    return way ? way.slice(0, most) : way;
  }
  if (distances[from.spot] < 0) return null;
  const sides: number[] = [];
  for (let { spot } = from; distances[spot] > 0 && sides.length < most;) {
    sides.push(sideNearer(course.maze, distances, spot));
    spot = stepFrom(course.maze, spot, sides[sides.length - 1]);
  }
  return sides;
}

/** The fewest moves to the goal: from the start, that is par. Null when no way is known. */
export function movesLeft(course: Course, from: Position = startOf(course)): number | null {
  const moves = plainDistances(course)?.[from.spot] ?? wayFrom(course, from)?.length ?? -1;
  return moves < 0 ? null : moves;
}

/** Places known to lead to the goal, by layer. Null once a search has given up, which every move would repeat. */
const winnable = new WeakMap<Course, Map<string, Set<number>> | null>();

/** Whether the goal is out of reach without undo. It costs nothing where moves can be walked back. */
export function isStuck(course: Course, position: Position): boolean {
  if (position.state === 'caught') return true;
  if (!course.oneWay || course.goals.size === 0 || winnable.get(course) === null) return false;
  const known = winnable.get(course) ?? new Map<string, Set<number>>();
  const wanted = (spot: number, layer: string): boolean =>
    course.goals.has(spot) || Boolean(known.get(layer)?.has(spot));
  const way = search(course, position, { wanted, patience: PATIENCE_AFTER_A_MOVE });
  for (const { spot, memories } of way ? follow(course, position, way) : []) {
    const layer = layerName(memories);
    known.set(layer, (known.get(layer) ?? new Set<number>()).add(spot));
  }
  winnable.set(course, way === undefined ? null : known);
  return way === null;
}

/** The undos that lead back to the last position from which the goal can be reached. */
export function wayOut({ course, position }: Game): string {
  let entries = '';
  for (let at = position; at.before && isStuck(course, at); at = at.before) entries += UNDO;
  return entries;
}

/** The positions along the next `most` moves of a shortest way to the goal. The caller logs `HINT`. */
export function hintFrom(course: Course, from: Position, most: number): Position[] {
  return follow(course, from, wayFrom(course, from, most) ?? []).slice(1);
}

/** A position, and each one after it along a way. */
export function follow(course: Course, from: Position, sides: number[]): Position[] {
  const positions = [from];
  for (const side of sides) positions.push(advance(course, positions[positions.length - 1], side) as Position);
  return positions;
}
