import { ALL_SIDES } from '../../../grid/grid.ts';
import { rootOf } from '../../../grid/union-find.ts';
import { CROSSING, closedMaze, closeWall, type Maze, openMaze, openWall } from '../../../maze/maze.ts';
import { Step } from '../../../maze/trace.ts';

/** A trace as typed arrays, which cross from a worker in one copy. */
export interface Recording {
  kinds: Uint8Array;
  cells: Int32Array;
  sides: Uint8Array;
  /** The walls before the first step. A solver starts with the maze as it is. */
  from: 'closed' | 'open' | 'finished';
}

export const Mark = { untouched: 0, visited: 1, abandoned: 2, carved: 3 } as const;

/** A maze as it was after any number of an algorithm's steps. */
export class Replay {
  readonly maze: Maze;
  readonly length: number;
  readonly marks: Uint8Array;
  /** How many steps had been taken when each cell was last touched. */
  readonly touchedAt: Int32Array;
  position = 0;
  /** Where the last step ended, or -1. */
  head = -1;
  private readonly firstWalls: Uint8Array;
  /** Union-find over the carved cells. */
  private readonly parents: Int32Array;
  private readonly sizes: Int32Array;

  constructor(
    private readonly finished: Maze,
    readonly recording: Recording,
  ) {
    const { grid } = finished;
    const { from, kinds } = recording;
    this.firstWalls = from === 'finished' ? finished.open : (from === 'open' ? openMaze : closedMaze)(grid).open;
    this.maze = { ...finished, open: new Uint8Array(grid.size) };
    this.length = kinds.length;
    this.marks = new Uint8Array(grid.size);
    [this.touchedAt, this.parents, this.sizes] = [0, 1, 2].map(() => new Int32Array(grid.size));
    this.rewind();
  }

  /** The same number for all the cells that passages join so far. The larger of two regions keeps its number. */
  regionOf(cell: number): number {
    return rootOf(this.parents, cell);
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(this.length, position));
    if (target < this.position) this.rewind();
    while (this.position < target) this.step();
  }

  private rewind(): void {
    this.position = 0;
    this.head = -1;
    this.maze.open.set(this.firstWalls);
    this.marks.fill(Mark.untouched);
    this.touchedAt.fill(0);
    this.sizes.fill(1);
    for (let cell = 0; cell < this.parents.length; cell++) this.parents[cell] = cell;
  }

  private step(): void {
    const { maze, marks, recording } = this;
    const kind = recording.kinds[this.position];
    const cell = recording.cells[this.position];
    const side = recording.sides[this.position++];
    if (kind === Step.open) {
      const next = openWall(maze, cell, side);
      this.carve(cell);
      this.carve(next);
      // A crossing joins the cells on either side of it, and not its two levels.
      if (!this.crosses(cell)) this.join(cell, this.crosses(next) ? maze.grid.neighbour(next, side) : next);
    } else if (kind === Step.close) {
      closeWall(maze, cell, side);
      this.touch(maze.grid.neighbour(cell, side), Mark.carved);
      this.touch(cell, Mark.carved);
    } else if (marks[cell] === Mark.carved) this.touch(cell, Mark.carved);
    else this.touch(cell, kind === Step.visit ? Mark.visited : Mark.abandoned);
  }

  private touch(cell: number, mark: number): void {
    this.marks[cell] = mark;
    this.touchedAt[cell] = this.position;
    this.head = cell;
  }

  private crosses(cell: number): boolean {
    return (this.finished.open[cell] & CROSSING) !== 0;
  }

  private carve(cell: number): void {
    const last = this.finished.open[cell];
    if (this.maze.open[cell] === (last & ALL_SIDES)) this.maze.open[cell] = last;
    this.touch(cell, Mark.carved);
  }

  private join(cell: number, other: number): void {
    const { parents, sizes } = this;
    const [here, there] = [this.regionOf(cell), this.regionOf(other)];
    if (here === there) return;
    const [larger, smaller] = sizes[here] >= sizes[there] ? [here, there] : [there, here];
    parents[smaller] = larger;
    sizes[larger] += sizes[smaller];
  }
}
