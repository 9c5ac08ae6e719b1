import type { Maze } from '../../maze/maze.ts';
import { cellOf, sideBack, spotLimit, stepFrom } from '../../maze/spots.ts';
import { Step, type Trace } from '../../maze/trace.ts';

/** Someone inside the maze, who keeps the path from the start with its detours rubbed out. */
export class Walker {
  readonly path: number[] = [];
  /** The side by which the walker entered this spot; -1 before the first step. */
  cameBy = -1;
  private readonly onPath: Uint8Array;
  private readonly goals: Set<number>;

  constructor(
    private readonly maze: Maze,
    private readonly trace?: Trace,
  ) {
    this.onPath = new Uint8Array(spotLimit(maze));
    this.goals = new Set(maze.goals);
    this.enter(maze.start);
  }

  get spot(): number {
    return this.path[this.path.length - 1];
  }

  get arrived(): boolean {
    return this.goals.has(this.spot);
  }

  step(side: number): void {
    this.cameBy = sideBack(this.maze, this.spot, side);
    this.enter(stepFrom(this.maze, this.spot, side));
  }

  private enter(next: number): void {
    while (this.onPath[next] && this.spot !== next) {
      this.onPath[this.spot] = 0;
      this.trace?.add(Step.abandon, cellOf(this.maze, this.spot));
      this.path.pop();
    }
    if (!this.onPath[next]) this.path.push(next);
    this.onPath[next] = 1;
    this.trace?.add(Step.visit, cellOf(this.maze, next));
  }
}
