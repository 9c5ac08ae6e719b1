import { movesOf } from '../grid/moves.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { FreeSides } from './free-sides.ts';
import { pickBelow, pickSide, scramble } from './pick.ts';

/** A walk through undug cells. The algorithms that use it differ only in where they go on from. */
export class Digger {
  readonly free: FreeSides;
  /** Dug cells that had another way on when they were left, oldest first. */
  private readonly forks: Int32Array;
  private forkCount = 0;
  /** Forks found to have no way on since the last sweep. */
  private misses = 0;
  private readonly moves: Int32Array;
  /** Out of 256, how often the walk keeps its line when it can. */
  private readonly keepsLine: number = 0;
  /** Picks the step to repeat from the history: the last, or on triangles the one before. */
  private readonly lineShift: number = 0;

  constructor(
    private readonly maze: Maze,
    private readonly random: Random,
    private readonly trace?: Trace,
    straightness = 0,
  ) {
    const { grid } = maze;
    this.moves = movesOf(grid);
    this.free = new FreeSides(grid, this.moves);
    this.forks = new Int32Array(grid.size);
    this.keepsLine = Math.round(straightness * 230);
    this.lineShift = grid.layout.zigzags ? 3 : 0;
  }

  /** Digs from a cell until stuck, or for at most a number of steps. */
  dig(from: number, most = -1): void {
    const { free, moves, forks, trace, keepsLine } = this;
    const {
      open,
      grid: { tableRows },
    } = this.maze;
    let count = this.forkCount | 0;
    let counter = this.random.next();
    // The sides of the last steps, three bits each, the latest lowest.
    let history = -1;
    let cell = from | 0;
    // The open sides of this cell, which are stored once, on leaving it.
    let opened = open[cell];
    for (let left = most | 0; ; left = (left - 1) | 0) {
      const ways = free.take(cell);
      if (ways === 0) break;
      forks[count] = cell;
      if (left === 0) {
        count++;
        break;
      }
      // It stays on the list only if two or more ways are free.
      count = (count + ((0 - (ways & (ways - 1))) >>> 31)) | 0;
      counter = (counter + 1) | 0;
      const bits = scramble(counter);
      let side = pickSide(ways, bits);
      if (keepsLine > 0) {
        const ahead = (history >> this.lineShift) & 7;
        if ((bits & 255) < keepsLine && ways & (1 << ahead)) side = ahead;
        history = (history << 3) | side;
      }
      if (trace !== undefined) trace.add(Step.open, cell, side);
      const move = moves[tableRows === null ? side : tableRows[cell] + side];
      open[cell] = opened | (1 << side);
      cell = (cell + (move >> 3)) | 0;
      opened = 1 << (move & 7);
    }
    open[cell] = opened;
    this.forkCount = count;
  }

  /** Takes the newest fork that still has a way on, or gives -1. */
  newestFork(): number {
    const { forks, free } = this;
    for (let index = this.forkCount - 1; index >= 0; index--) {
      const cell = forks[index];
      if (free.of(cell) === 0) continue;
      this.forkCount = index;
      this.trace?.add(Step.visit, cell);
      return cell;
    }
    return -1;
  }

  /** Takes a random fork that still has a way on, or gives -1. */
  randomFork(): number {
    const { forks, free } = this;
    if (this.misses > 32 + (this.forkCount >> 3)) this.sweep();
    for (let count = this.forkCount | 0, counter = this.random.next(); count > 0; counter = (counter + 1) | 0) {
      const index = pickBelow(count, scramble(counter));
      const cell = forks[index];
      forks[index] = forks[--count];
      this.forkCount = count;
      if (free.of(cell) !== 0) return cell;
      this.misses++;
    }
    return -1;
  }

  /** Drops every fork that has no way on. A processor fetches many at once here, but only one at a time above. */
  private sweep(): void {
    const { forks, free } = this;
    let kept = 0;
    for (let index = 0, count = this.forkCount | 0; index < count; index++) {
      const cell = forks[index];
      forks[kept] = cell;
      kept = (kept + ((0 - free.of(cell)) >>> 31)) | 0;
    }
    this.forkCount = kept;
    this.misses = 0;
  }
}
