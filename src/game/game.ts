// A game is a maze plus a log that only grows. Each entry is one character: a side's letter, `UNDO` or `HINT`.
import type { Maze } from '../maze/maze.ts';
import { spotLimit } from '../maze/spots.ts';
import { advance, beyond, type Course, courseOf, type Position, startOf } from './rules.ts';

/** Takes back the last move, and counts as a move: were it free, every finish would equal par. */
export const UNDO = 'u';
export const HINT = 'h';

export class Game {
  readonly course: Course;
  position: Position;
  log = '';
  /** When each entry of the log was played, in milliseconds on the game's clock. */
  readonly times: number[] = [];
  moves = 0;
  hints = 0;
  /** The spots from the start to the player, less what was walked back. Neighbours, except across a portal. */
  readonly trail: number[];
  /** 1 for each spot ever entered. */
  readonly visited: Uint8Array;

  /** Resumes a saved log that took `ms`. */
  constructor(
    readonly maze: Maze,
    log = '',
    ms = 0,
  ) {
    this.course = courseOf(maze);
    this.position = startOf(this.course);
    this.trail = [maze.start];
    this.visited = new Uint8Array(spotLimit(maze));
    this.visited[maze.start] = 1;
    this.resume(log, ms);
  }

  /** Plays a log up to its first entry that cannot be played. Without `times`, its `ms` are spread evenly. */
  resume(log: string, ms: number, times?: readonly number[]): void {
    for (let at = 0; at < log.length && this.play(log[at], times?.[at] ?? (ms * (at + 1)) / log.length);) at++;
  }

  /** Adds one entry to the log. False, with nothing changed, when it cannot be played. */
  play(entry: string, ms = 0): boolean {
    const { position } = this;
    if (position.state === 'won') return false;
    if (entry === HINT) this.hints++;
    else {
      const side = this.maze.grid.layout.letters.indexOf(entry);
      const next = entry === UNDO ? position.before : advance(this.course, position, side);
      if (!next) return false;
      if (entry === UNDO) {
        for (let at = position.path.length - 2; at >= -1; at--) this.tread(at < 0 ? next.spot : position.path[at]);
      } else for (const spot of next.path) this.tread(spot);
      this.position = next;
      this.moves++;
    }
    this.log += entry;
    this.times.push(Math.round(ms));
    return true;
  }

  move(side: number, ms = 0): boolean {
    return side >= 0 && this.play(this.maze.grid.layout.letters[side], ms);
  }

  /** A bit for each side with neither a wall nor an item in the way. */
  openSides(): number {
    const { spot, memories } = this.position;
    let open = 0;
    for (let side = 0; side < this.maze.grid.layout.letters.length; side++) {
      if (beyond(this.course, spot, side, memories) >= 0) open |= 1 << side;
    }
    return open;
  }

  private tread(spot: number): void {
    const { trail } = this;
    if (trail.length > 1 && trail[trail.length - 2] === spot) trail.pop();
    else trail.push(spot);
    this.visited[spot] = 1;
  }
}
