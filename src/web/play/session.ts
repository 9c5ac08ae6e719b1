import { signal } from '@preact/signals';
import { Game, HINT, UNDO } from '../../game/game.ts';
import { leastTime, timeLeft } from '../../game/score.ts';
import { hintFrom, isStuck, movesLeft } from '../../game/search.ts';
import type { Maze } from '../../maze/maze.ts';
import { NO_SAVE, readSave, type Save, watchSave, writeSave } from '../store/saves.ts';
import { Clock } from './clock.ts';
import type { Win } from './props.ts';

export type Happening =
  /** The game was restarted, or replaced by another tab's. */
  | { kind: 'start' }
  | { kind: 'move'; entered: readonly number[] }
  | { kind: 'bump'; heading: number }
  | { kind: 'hint'; spots: number[] };

export type Trouble = 'caught' | 'stuck' | 'late';

const HINT_MOVES = 14;
/** With ice or a chaser, each move is a puzzle of its own. */
const PUZZLE_HINT_MOVES = 3;

/** One maze being played: its game, its clock and its save. */
export class Session {
  game!: Game;
  trouble?: Trouble;
  /** False once a save has failed. */
  saved = true;
  /** What a restart threw away, until the next move. */
  abandoned?: Save;
  readonly clock = new Clock();
  readonly listeners = new Set<(happening: Happening) => void>();
  /** Goes up at each change, for components to read. */
  readonly revision = signal(0);
  /** The stored log as this tab last saw it. Any other means that another tab has played. */
  #storedLog: string;

  constructor(
    private readonly maze: Maze,
    private readonly id: string,
    private readonly onWin: () => void,
    freshIfWon = false,
  ) {
    const save = readSave(id);
    this.#storedLog = save.log;
    this.#begin(freshIfWon && save.won ? NO_SAVE : save);
  }

  get won(): boolean {
    return this.game.position.state === 'won';
  }

  win(par = movesLeft(this.game.course) ?? this.game.moves): Win {
    const { log, times, moves, hints } = this.game;
    return { log, times, moves, hints, par, ms: this.clock.ms };
  }

  /** Follows other tabs and the page's visibility. Returns the way to stop. */
  watch(): () => void {
    const settle = (): void => {
      this.#followOtherTabs();
      this.#runClock();
      // The log is already saved; this is for the time since the last move.
      if (this.game.log && this.game.log === this.#storedLog && !this.won) this.#save();
    };
    const unwatch = watchSave(this.id, () => this.#followOtherTabs());
    document.addEventListener('visibilitychange', settle);
    addEventListener('pagehide', settle);
    return () => {
      unwatch();
      document.removeEventListener('visibilitychange', settle);
      removeEventListener('pagehide', settle);
      settle();
    };
  }

  /** Plays one entry of the log. False when it cannot be played. */
  play(entry: string): boolean {
    const { game, clock } = this;
    const before = game.position;
    const ms = Math.max(clock.ms, leastTime(game.moves + 1));
    if (this.checkTime() || !game.play(entry, ms)) return false;
    if (entry !== HINT) this.abandoned = undefined;
    this.trouble = this.#troubleNow();
    this.#runClock(ms);
    // The result is recorded before the save that ends the game, so a killed tab cannot lose it.
    if (this.won) this.onWin();
    this.#save();
    const { path, spot } = game.position;
    const entered = entry === UNDO ? [...before.path.slice(0, -1).reverse(), spot] : path;
    this.tell({ kind: 'move', entered: entry === HINT ? [] : entered });
    return true;
  }

  /** False when there is no way to show. */
  hint(): boolean {
    const { course, position } = this.game;
    const way = hintFrom(course, position, course.slides || course.chasers.length ? PUZZLE_HINT_MOVES : HINT_MOVES);
    if (way.length === 0 || !this.play(HINT)) return false;
    this.tell({ kind: 'hint', spots: [position.spot, ...way.flatMap(({ path }) => path)] });
    return true;
  }

  restart(): void {
    const { log, moves } = this.game;
    const over = this.won || this.trouble === 'late';
    this.#begin({
      ...NO_SAVE,
      abandoned: over ? undefined : moves ? { ...NO_SAVE, log, ms: this.clock.ms } : this.abandoned,
    });
    this.#save();
  }

  takeBackRestart(): void {
    if (this.abandoned) this.#begin(this.abandoned);
    this.#save();
  }

  /** Ends a time trial whose time is up, and says whether it is. */
  checkTime(): boolean {
    if (this.trouble !== 'late' && !this.won && timeLeft(this.maze, this.clock.ms) < 0) {
      this.trouble = 'late';
      this.#runClock();
      this.#save();
      this.revision.value++;
    }
    return this.trouble === 'late';
  }

  tell(happening: Happening): void {
    for (const listener of this.listeners) listener(happening);
    this.revision.value++;
  }

  #begin({ log, ms, abandoned }: Save): void {
    this.abandoned = abandoned;
    this.game = new Game(this.maze, log, ms);
    this.trouble = timeLeft(this.maze, ms) < 0 ? 'late' : this.#troubleNow();
    this.#runClock(ms);
    this.tell({ kind: 'start' });
  }

  #troubleNow(): Trouble | undefined {
    const { course, position } = this.game;
    return position.state === 'caught' ? 'caught' : isStuck(course, position) ? 'stuck' : undefined;
  }

  #runClock(ms?: number): void {
    this.clock.set(this.game.moves > 0 && !this.won && this.trouble !== 'late' && !document.hidden, ms);
  }

  #followOtherTabs(): void {
    const save = readSave(this.id);
    if (save.log === this.#storedLog || !this.saved) return;
    this.#storedLog = save.log;
    this.#begin(save);
  }

  #save(): void {
    this.#storedLog = this.game.log;
    this.saved = writeSave(this.id, {
      log: this.game.log,
      ms: this.clock.ms,
      won: this.won,
      abandoned: this.abandoned,
    });
  }
}
