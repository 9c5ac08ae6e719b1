import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { Marks } from './marks.ts';
import { pickSide } from './pick.ts';

/** A walk through undug cells. The algorithms that use it differ only in where they go on from. */
export class Digger {
  readonly dug: Marks;
  /** Dug cells that had another way on when they were left, oldest first. */
  readonly forks: Int32Array;
  forkCount = 0;
  /** Out of 256, how often the walk keeps its line when it can. */
  private readonly keepsLine: number;
  /** The sides of the last steps, three bits each, the latest lowest. */
  private history = 0;
  /** A straight strip of triangles repeats every second step. */
  private readonly lineShift: number;

  constructor(
    private readonly maze: Maze,
    private readonly random: Random,
    private readonly trace?: Trace,
    straightness = 0,
  ) {
    this.dug = new Marks(maze.grid);
    this.forks = new Int32Array(maze.grid.size);
    this.keepsLine = Math.round(straightness * 230);
    this.lineShift = maze.grid.layout.kind === 'triangle' ? 3 : 0;
  }

  /** The sides of a cell that lead to undug cells. */
  waysOn(cell: number): number {
    return this.maze.grid.sides[cell] & ~this.dug.around(cell);
  }

  /** Digs from a cell until stuck, or for `most` steps, and returns where it stopped. */
  dig(from: number, most = -1): number {
    const { maze, dug, forks, random, trace, keepsLine } = this;
    let { forkCount } = this;
    let cell = from;
    for (let left = most; ; left--) {
      dug.set(cell, 1);
      const free = this.waysOn(cell);
      if (free === 0 || left === 0) break;
      const bits = random.next();
      let side = pickSide(free, bits);
      if (keepsLine > 0) {
        const ahead = (this.history >> this.lineShift) & 7;
        if ((bits & 255) < keepsLine && free & (1 << ahead)) side = ahead;
        this.history = ((this.history & 7) << 3) | side;
      }
      forks[forkCount] = cell;
      forkCount += -(free & (free - 1)) >>> 31;
      trace?.add(Step.open, cell, side);
      cell = openWall(maze, cell, side);
    }
    this.forkCount = forkCount;
    return cell;
  }

  /** Takes a fork off the list. The newest fills its place. */
  takeFork(index: number): number {
    const { forks } = this;
    const cell = forks[index];
    forks[index] = forks[--this.forkCount];
    return cell;
  }

  /** Digs on from the newest fork until none is left. */
  backtrack(): void {
    while (this.forkCount > 0) {
      const cell = this.forks[--this.forkCount];
      this.trace?.add(Step.visit, cell);
      this.dig(cell);
    }
  }
}
