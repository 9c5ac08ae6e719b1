// The rules, as pure functions from one position to the next. Playing, replaying and searching all use these.
import { mazeError } from '../maze/errors.ts';
import { type Item, rulesInForce } from '../maze/items.ts';
import type { Maze } from '../maze/maze.ts';
import { exits, sideBack, stepFrom } from '../maze/spots.ts';
import { gameError } from './errors.ts';
import type { Course, Mechanic, Memories, Memory, Move, Piece, Position } from './mechanic.ts';
import { mechanics, ownerOf } from './mechanics.ts';

export type { Course, Piece, Position };

function mechanicOf({ kind }: Item): Mechanic {
  const owner = ownerOf(kind);
  if (!owner) throw gameError('newer-rules', { rule: kind });
  return owner;
}

/** The mechanics that a maze has, in the order of the table. */
export function mechanicsOf({ items = [], rules }: Maze): Mechanic[] {
  if (items.length === 0 && !rules) return [];
  const owners = items.map(mechanicOf);
  const inForce = rulesInForce(rules);
  return mechanics.filter((one) => owners.includes(one) || inForce.some(([name]) => one.rules?.[name]));
}

/** Those of them that affect a move. With none, only walls matter. */
export function actingMechanics(maze: Maze): Mechanic[] {
  return mechanicsOf(maze).filter(({ kinds, step, follow }) => kinds ?? step ?? follow);
}

/** The maze needs a start, but may lack a goal. */
export function courseOf(maze: Maze): Course {
  if (maze.start < 0) throw mazeError('no-ends');
  const { items = [] } = maze;
  const acting = actingMechanics(maze);
  return {
    maze,
    goals: new Set(maze.goals),
    mechanics: acting,
    items: new Map(items.filter((item) => !mechanicOf(item).spots).map((item) => [item.cell, item])),
    roamers: items.filter((item) => mechanicOf(item).spots),
    stepwise: acting.some(({ step, follow }) => step ?? follow),
    oneWay: acting.some(({ walksBack }) => !walksBack),
  };
}

export function itemsOf({ items = [] }: Maze, mechanic: Mechanic): Item[] {
  return items.filter((item) => mechanicOf(item) === mechanic);
}

export function startOf({ maze, goals, mechanics: acting }: Course): Position {
  const memories = Object.fromEntries(acting.map((one) => [one.name, one.start?.(itemsOf(maze, one)) ?? 0]));
  return {
    spot: maze.start,
    memories,
    state: goals.has(maze.start) ? 'won' : 'playing',
    path: [],
    side: -1,
    before: null,
  };
}

/** The spot beyond a side, or -1 where a wall or an item is in the way. */
export function beyond(course: Course, spot: number, side: number, memories: Memories): number {
  const { maze } = course;
  if (!(exits(maze, spot) & (1 << side))) return -1;
  const next = stepFrom(maze, spot, side);
  const item = course.items.get(next);
  if (!item) return next;
  const mechanic = mechanicOf(item);
  return mechanic.blocks?.(item, memories[mechanic.name] ?? 0, sideBack(maze, spot, side), course) ? -1 : next;
}

class MoveUnderWay implements Move {
  readonly path: number[] = [];
  side = -1;
  state: Position['state'] = 'playing';

  constructor(
    readonly course: Course,
    public spot: number,
    public memories: Memories,
    public onward: number,
  ) {}

  beyond(spot: number, side: number): number {
    return beyond(this.course, spot, side, this.memories);
  }

  /** Takes the step `onward`, if there is one to take. */
  step(): boolean {
    const { course } = this;
    const next = this.onward < 0 ? -1 : this.beyond(this.spot, this.onward);
    if (next < 0) return false;
    this.spot = next;
    this.side = this.onward;
    this.onward = -1;
    this.path.push(next);
    for (const mechanic of course.mechanics) this.#act(mechanic, mechanic.step);
    const item = course.items.get(next);
    if (item && this.state === 'playing') this.#act(mechanicOf(item), mechanicOf(item).enter, item);
    if (this.state === 'playing' && course.goals.has(this.spot)) this.state = 'won';
    return this.state === 'playing';
  }

  finish(): void {
    for (const mechanic of this.course.mechanics) this.#act(mechanic, mechanic.follow);
  }

  #act({ name }: Mechanic, hook?: (move: Move, memory: Memory, item: Item) => Memory | undefined, item?: Item): void {
    const memory = hook?.(this, this.memories[name] ?? 0, item as Item);
    if (memory !== undefined && memory !== this.memories[name]) this.memories = { ...this.memories, [name]: memory };
  }
}

/** The position after one move, or null when that move cannot be made. */
export function advance(course: Course, before: Position, side: number): Position | null {
  if (before.state !== 'playing') return null;
  const move = new MoveUnderWay(course, before.spot, before.memories, side);
  while (move.step());
  if (move.path.length === 0) return null;
  move.finish();
  return { spot: move.spot, memories: move.memories, state: move.state, path: move.path, side, before };
}
