// The rules, as pure functions from one position to the next. Playing, replaying and searching all use these.
import { type Maze, requireEnds } from '../maze/maze.ts';
import type { Item } from '../maze/sections/play.ts';
import { cellOf, exits, stepFrom } from '../maze/spots.ts';

/** Everything that a move can change. Positions are never altered, so undo is `before`. */
export interface Position {
  readonly spot: number;
  /** A bit for each group whose key is held. */
  readonly keys: number;
  /** Each chaser's spot, in the order of the maze's items. */
  readonly chasers: readonly number[];
  readonly state: 'playing' | 'won' | 'caught';
  /** The spots that the last move entered, ending on `spot`: several after a slide or a portal. */
  readonly path: readonly number[];
  /** The side by which the last move left, or -1. */
  readonly side: number;
  readonly before: Position | null;
}

/** A maze with what the rules look up on every move. */
export interface Course {
  readonly maze: Maze;
  readonly goals: ReadonlySet<number>;
  /** Keys, doors and portals, by cell. */
  readonly items: ReadonlyMap<number, Item>;
  /** Where each portal leads. */
  readonly twins: ReadonlyMap<number, number>;
  readonly chasers: readonly Item[];
  readonly slides: boolean;
  /** With ice or a chaser, only undo takes a move back. */
  readonly oneWay: boolean;
}

export function courseOf(maze: Maze): Course {
  requireEnds(maze);
  const all = maze.items ?? [];
  const twins = new Map<number, number>();
  for (const one of all) {
    const twin = all.find((other) => other !== one && other.kind === 'portal' && other.group === one.group);
    if (one.kind === 'portal' && twin) twins.set(one.cell, twin.cell);
  }
  const chasers = all.filter(({ kind }) => kind === 'chaser');
  // Rings have no straight lines to slide along.
  const slides = Boolean(maze.rules?.ice) && maze.grid.layout.kind !== 'polar';
  return {
    maze,
    goals: new Set(maze.goals),
    items: new Map(all.filter(({ kind }) => kind !== 'chaser').map((item) => [item.cell, item])),
    twins,
    chasers,
    slides,
    oneWay: slides || chasers.length > 0,
  };
}

export function startOf({ maze, goals, chasers }: Course): Position {
  const spot = maze.start;
  const state = goals.has(spot) ? 'won' : 'playing';
  return { spot, keys: 0, chasers: chasers.map(({ cell }) => cell), state, path: [], side: -1, before: null };
}

/** The spot beyond a side, or -1 where a wall or a locked door is in the way. */
export function beyond({ maze, items }: Course, spot: number, side: number, keys: number): number {
  if (!(exits(maze, spot) & (1 << side))) return -1;
  const next = stepFrom(maze, spot, side);
  const item = items.get(next);
  return item?.kind === 'door' && !(keys & (1 << item.group)) ? -1 : next;
}

/** The position after one move, or null when that move cannot be made. */
export function advance(course: Course, before: Position, side: number): Position | null {
  if (before.state !== 'playing' || side < 0) return null;
  let { spot, keys, chasers } = before;
  const path: number[] = [];
  for (let next = beyond(course, spot, side, keys); next >= 0; next = beyond(course, spot, side, keys)) {
    spot = next;
    path.push(spot);
    if (chasers.includes(spot)) break;
    const item = course.items.get(spot);
    if (item?.kind === 'key') keys |= 1 << item.group;
    if (item?.kind === 'portal') {
      spot = course.twins.get(spot) ?? spot;
      path.push(spot);
      break;
    }
    if (!course.slides || course.goals.has(spot)) break;
  }
  if (path.length === 0) return null;
  const won = course.goals.has(spot) && !chasers.includes(spot);
  if (!won && chasers.length > 0) {
    chasers = chasers.map((from, index) => chase(course, from, spot, keys, course.chasers[index].group + 1));
  }
  return {
    spot,
    keys,
    chasers,
    state: won ? 'won' : chasers.includes(spot) ? 'caught' : 'playing',
    path,
    side,
    before,
  };
}

/** A chaser takes whichever step brings it nearest as the crow flies, and never one away, so walls can trap it. */
function chase(course: Course, from: number, prey: number, keys: number, steps: number): number {
  const { maze } = course;
  const { layout } = maze.grid;
  const [preyX, preyY] = [layout.centreX(cellOf(maze, prey)), layout.centreY(cellOf(maze, prey))];
  const gap = (spot: number): number => {
    const across = layout.centreX(cellOf(maze, spot)) - preyX;
    const down = layout.centreY(cellOf(maze, spot)) - preyY;
    // Rounded, so that equal gaps tie and the lower-numbered side wins.
    return Math.round((across * across + down * down) * 1024);
  };
  let nearest = from;
  let least = gap(from);
  for (let step = 0, spot = -1; step < steps && spot !== nearest; step++) {
    spot = nearest;
    for (let side = 0; side < layout.letters.length; side++) {
      const next = beyond(course, spot, side, keys);
      const nextGap = next < 0 ? least : gap(next);
      if (nextGap < least) nearest = next;
      least = Math.min(least, nextGap);
    }
  }
  return nearest;
}
