// A breadth-first search of the rules. Each set of memories is a layer of the maze, flooded once, so keys, portals
// and switches cost time linear in cells for each layer that can be reached.
import { lowestSide } from '../grid/grid.ts';
import { once } from '../maze/once.ts';
import { exits, spotLimit, stepFrom } from '../maze/spots.ts';
import type { Memories } from './mechanic.ts';
import { advance, type Course, type Position } from './rules.ts';

/** The sides to take; null when there is no way; undefined when the search gave up. */
export type Way = number[] | null | undefined;

export interface Quest {
  /** Left out, a goal is wanted. `layer` is the `layerName` of the position. */
  wanted?: (spot: number, layer: string) => boolean;
  /** Whether a move may end on a spot, so many moves into the search. It hears every move that could be made. */
  allowed?: (spot: number, memories: Memories, moves: number, fromSpot: number, fromMemories: Memories) => boolean;
  /** Steps to try by the full rules before giving up. Chasers multiply positions, so a made-up maze has no bound. */
  patience?: number;
}

const PATIENCE = 3_000_000;
/** A roaming item's turn costs about as much as this many of the player's steps. */
const ROAMER_EFFORT = 3;
/** At 12 bytes each. */
const MOST_PLACES = 1 << 26;

export function layerName(memories: Memories): string {
  return Object.values(memories).join(' ');
}

/** The spots reached with one set of memories. */
class Layer {
  /** Roamers make many layers with a few spots each; anything else makes a few with many. */
  readonly #reached: Set<number> | Uint8Array;

  constructor(
    course: Course,
    readonly index: number,
    readonly name: string,
    readonly memories: Memories,
  ) {
    this.#reached = course.roamers.length > 0 ? new Set() : new Uint8Array((spotLimit(course.maze) >> 3) + 1);
  }

  /** False when the spot was reached before. */
  reach(spot: number): boolean {
    const reached = this.#reached;
    if (reached instanceof Set) return reached.size < reached.add(spot).size;
    const isNew = (reached[spot >> 3] & (1 << (spot & 7))) === 0;
    reached[spot >> 3] |= 1 << (spot & 7);
    return isNew;
  }
}

/** Places in the order reached, three numbers each: spot, layer, and the place before times 8 plus the side taken. */
class Queue {
  length = 0;
  places = new Int32Array(3 * 256);

  add(spot: number, layer: Layer, before: number, side: number): void {
    if (!layer.reach(spot)) return;
    const at = 3 * this.length++;
    if (at === this.places.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.places);
      this.places = larger;
    }
    this.places[at] = spot;
    this.places[at + 1] = layer.index;
    this.places[at + 2] = (before << 3) | side;
  }

  wayTo(place: number): number[] {
    const sides: number[] = [];
    for (let at = place; at > 0; at = this.places[3 * at + 2] >> 3) sides.push(this.places[3 * at + 2] & 7);
    return sides.reverse();
  }
}

const [GOAL, ITEM] = [1, 2];

const landmarksOf = once((course: Course) => {
  const marks = new Uint8Array(spotLimit(course.maze));
  for (const cell of course.goals) marks[cell] |= GOAL;
  for (const cell of course.items.keys()) marks[cell] |= ITEM;
  return marks;
});

/** The fewest moves from a position to one that is wanted. */
export function search(course: Course, from: Position, { wanted, allowed, patience = PATIENCE }: Quest = {}): Way {
  if (from.state === 'caught') return null;
  const { maze, stepwise } = course;
  const marks = landmarksOf(course);
  const layers: Layer[] = [];
  const named = new Map<string, Layer>();
  const layerOf = (memories: Memories): Layer => {
    const name = layerName(memories);
    const layer = named.get(name) ?? new Layer(course, layers.length, name, memories);
    if (layer.index === layers.length) layers.push(layer);
    named.set(name, layer);
    return layer;
  };
  const queue = new Queue();
  queue.add(from.spot, layerOf(from.memories), 0, 0);
  // Sliding over the whole of a large maze is no reason to give up.
  let effort = course.roamers.length > 0 ? 0 : -32 * marks.length;
  for (let place = 0, moves = 0, nextRing = 0; place < queue.length; place++) {
    if (place === nextRing) [moves, nextRing] = [moves + 1, queue.length];
    const spot = queue.places[3 * place];
    const layer = layers[queue.places[3 * place + 1]];
    const { memories } = layer;
    if (wanted ? wanted(spot, layer.name) : marks[spot] & GOAL) return queue.wayTo(place);
    if (effort > patience || queue.length > MOST_PLACES) return undefined;
    for (let rest = marks[spot] & GOAL ? 0 : exits(maze, spot); rest !== 0; rest &= rest - 1) {
      const side = lowestSide(rest);
      const next = stepFrom(maze, spot, side);
      if (!stepwise && !(marks[next] & ITEM)) {
        if (!allowed || allowed(next, memories, moves, spot, memories)) queue.add(next, layer, place, side);
        continue;
      }
      const after = advance(course, { spot, memories, state: 'playing' } as Position, side);
      effort += (after?.path.length ?? 0) + ROAMER_EFFORT * course.roamers.length;
      if (
        !after ||
        after.state === 'caught' ||
        (allowed && !allowed(after.spot, after.memories, moves, spot, memories))
      )
        continue;
      queue.add(after.spot, after.memories === memories ? layer : layerOf(after.memories), place, side);
    }
  }
  return null;
}
