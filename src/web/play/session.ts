import { signal } from '@preact/signals';
import { Game, HINT, UNDO } from '../../game/game.ts';
import { leastTime, timeLeft } from '../../game/score.ts';
import { hintFrom, isStuck, movesLeft } from '../../game/ways.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Win } from './props.ts';
import { type Clock, NO_SAVE, type Other, type Save, type Surroundings } from './surroundings.ts';

export type Happening =
  /** The game was restarted, or the store overruled it. */
  | { kind: 'start' }
  | { kind: 'move'; entered: readonly number[] }
  | { kind: 'bump'; heading: number }
  | { kind: 'hint'; spots: number[] }
  /** `session.others` has changed. */
  | { kind: 'others' };

export type Trouble = 'caught' | 'stuck' | 'late';

const HINT_MOVES = 14;
/** With ice or a chaser, each move is a puzzle of its own. */
const PUZZLE_HINT_MOVES = 3;

/** One maze being played. It knows nothing of the page: its clock, its store and the other players are handed in. */
export class Session {
  game!: Game;
  trouble?: Trouble;
  /** False once a save has failed. */
  saved = true;
  /** What a restart threw away, until the next move. */
  abandoned?: Save;
  others: readonly Other[];
  /** While true, nothing can be played. */
  locked = false;
  readonly clock: Clock;
  readonly listeners = new Set<(happening: Happening) => void>();
  /** For components to read. `revision` goes up at each change, and `phase` at all but an uneventful move. */
  readonly revision = signal(0);
  readonly phase = signal(0);
  /** Entries played but not yet stored. Those of one frame are stored together. */
  #unstored = '';
  #paused = false;
  /** A game that is reopened waits, with its clock stopped, until it is played. */
  #taken = false;

  constructor(
    private readonly maze: Maze,
    private readonly surroundings: Surroundings,
  ) {
    this.clock = surroundings.clock;
    this.others = surroundings.others ?? [];
    this.#begin(surroundings.store.read());
  }

  get won(): boolean {
    return this.game.position.state === 'won';
  }

  win(par = movesLeft(this.game.course)): Win {
    const { log, times, moves, hints } = this.game;
    return { log, times, moves, hints, par, ms: this.clock.ms };
  }

  /** Follows the store. Returns the way to stop. */
  watch(): () => void {
    const { store } = this.surroundings;
    const unwatch = store.watch(() => this.#begin(store.read()));
    return () => {
      unwatch();
      this.setPaused(true);
    };
  }

  setPaused(paused: boolean): void {
    const ran = this.clock.running;
    this.#paused = paused;
    this.#runClock();
    if (ran === this.clock.running) return;
    if (ran) this.#store();
    // The recordings move with the clock.
    this.tell({ kind: 'others' });
  }

  setLocked(locked: boolean): void {
    if (locked === this.locked) return;
    this.locked = locked;
    // A shared clock starts and stops with it.
    this.#changed();
  }

  setOthers(others: readonly Other[]): void {
    if (others === this.others) return;
    this.others = others;
    this.tell({ kind: 'others' });
  }

  /** Plays one entry of the log. False when it cannot be played. */
  play(entry: string): boolean {
    const { game, clock } = this;
    const before = game.position;
    const ms = Math.max(clock.ms, leastTime(game.moves + 1));
    if (this.locked || this.checkTime() || !game.play(entry, ms)) return false;
    const calm = !(this.abandoned || this.trouble) && game.moves > 1;
    if (entry !== HINT) this.abandoned = undefined;
    this.trouble = this.#troubleNow();
    this.#taken = true;
    this.#runClock(ms);
    if (!this.#unstored) queueMicrotask(() => this.#unstored && this.#store());
    this.#unstored += entry;
    const { path, spot } = game.position;
    const entered = entry === UNDO ? [...before.path.slice(0, -1).reverse(), spot] : path;
    this.tell({ kind: 'move', entered: entry === HINT ? [] : entered }, calm && !(this.trouble || this.won));
    return true;
  }

  /** False when there is no way to show. */
  hint(): boolean {
    const { course, position } = this.game;
    const way = hintFrom(course, position, course.stepwise ? PUZZLE_HINT_MOVES : HINT_MOVES);
    if (way.length === 0 || !this.play(HINT)) return false;
    this.tell({ kind: 'hint', spots: [position.spot, ...way.flatMap(({ path }) => path)] });
    return true;
  }

  restart(): void {
    const { log, times, moves } = this.game;
    const over = this.won || this.trouble === 'late';
    const abandoned = moves ? { log, times, ms: this.clock.ms, won: false } : this.abandoned;
    this.#replace({ ...NO_SAVE, abandoned: over ? undefined : abandoned });
  }

  takeBackRestart(): void {
    if (this.abandoned) this.#replace(this.abandoned);
  }

  /** Ends a time trial whose time is up, and says whether it is. */
  checkTime(): boolean {
    if (this.trouble !== 'late' && !this.won && timeLeft(this.maze, this.clock.ms) < 0) {
      this.trouble = 'late';
      this.#runClock();
      this.#store();
      this.#changed();
    }
    return this.trouble === 'late';
  }

  tell(happening: Happening, uneventful = false): void {
    for (const listener of this.listeners) listener(happening);
    this.#changed(uneventful);
  }

  #changed(uneventful = false): void {
    this.revision.value++;
    if (!uneventful) this.phase.value++;
  }

  #begin({ log, times, ms, abandoned }: Save): void {
    const game = this.surroundings.newGame?.() ?? new Game(this.maze);
    game.resume(log, ms, times);
    [this.game, this.abandoned, this.#unstored, this.#taken] = [game, abandoned, '', false];
    this.trouble = timeLeft(this.maze, ms) < 0 ? 'late' : this.#troubleNow();
    this.#runClock(ms);
    // Moves are added to what is stored, so a log with an entry that cannot be played must lose it first.
    if (game.log.length < log.length) this.surroundings.store.replace({ log: game.log, ms, won: this.won });
    this.tell({ kind: 'start' });
  }

  #replace(save: Save): void {
    this.saved = this.surroundings.store.replace(save);
    this.#begin(save);
  }

  #store(): void {
    const { game, clock, won, abandoned, saved } = this;
    const log = this.#unstored;
    this.#unstored = '';
    const times = game.times.slice(game.times.length - log.length);
    this.saved = this.surroundings.store.append({ log, times, ms: clock.ms, won, abandoned });
    if (this.saved !== saved) this.#changed();
  }

  #troubleNow(): Trouble | undefined {
    const { course, position } = this.game;
    return position.state === 'caught' ? 'caught' : isStuck(course, position) ? 'stuck' : undefined;
  }

  #runClock(ms?: number): void {
    const over = this.won || this.trouble === 'late';
    this.clock.set(this.#taken && this.game.moves > 0 && !over && !this.#paused, ms);
  }
}
