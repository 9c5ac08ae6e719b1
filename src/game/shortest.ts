// Chasers multiply positions, but only ever make the way longer. So the search first works out how far the goal would
// be without them, and then tries only the positions that could win in a few moves more than that.
import { once } from '../maze/once.ts';
import { spotLimit } from '../maze/spots.ts';
import type { Memories } from './mechanic.ts';
import { type Course, courseOf, type Position, startOf } from './rules.ts';
import { search, type Way } from './search.ts';

/** The extra moves allowed in each search, in turn. */
const DETOURS = [2, 8, 24, 80, Infinity];
/** With more steps than this to remember, there is no estimate. */
const MOST_STEPS = 3_000_000;

/** Never more than the moves from a place to the goal. Infinity where it cannot be reached. */
type Estimate = (spot: number, memories: Memories) => number;

const estimateFor = once(movesWithoutRoamers);

function movesWithoutRoamers({ maze, items }: Course): Estimate {
  const calm = courseOf({ ...maze, items: [...items.values()] });
  const layers = new Map<string, number>();
  const placeOf = (spot: number, memories: Memories): number => {
    const name = calm.mechanics.map((mechanic) => memories[mechanic.name]).join(' ');
    if (!layers.has(name)) layers.set(name, layers.size);
    return (layers.get(name) as number) * spotLimit(maze) + spot;
  };
  const cameFrom = new Map<number, number[]>();
  const moves = new Map<number, number>();
  let steps = 0;
  search(calm, startOf(calm), {
    wanted: () => steps > MOST_STEPS,
    allowed(spot, memories, _moves, fromSpot, fromMemories) {
      const place = placeOf(spot, memories);
      if (calm.goals.has(spot)) moves.set(place, 0);
      cameFrom.set(place, [...(cameFrom.get(place) ?? []), placeOf(fromSpot, fromMemories)]);
      return ++steps > 0;
    },
  });
  if (steps > MOST_STEPS) return () => 0;
  for (const [place, left] of moves) {
    for (const before of cameFrom.get(place) ?? []) if (!moves.has(before)) moves.set(before, left + 1);
  }
  return (spot, memories) => moves.get(placeOf(spot, memories)) ?? Infinity;
}

/** The fewest moves from a position to the goal. With `mostDetour`, a way that roamers make far longer is not found. */
export function shortestWay(course: Course, from: Position, mostDetour = Infinity): Way {
  if (course.roamers.length === 0 || from.state !== 'playing') return search(course, from);
  const estimate = estimateFor(course);
  const least = estimate(from.spot, from.memories);
  let way: Way = null;
  for (const detour of least === Infinity ? [] : DETOURS) {
    const allowed = (spot: number, memories: Memories, moves: number): boolean =>
      moves + estimate(spot, memories) <= least + detour;
    way = search(course, from, { allowed });
    if (way !== null || detour >= mostDetour) break;
  }
  return way;
}
