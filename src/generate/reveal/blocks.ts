import { Grid } from '../../grid/grid.ts';
import { SquareLayout } from '../../grid/square.ts';
import { closeWall, type Maze, openWall } from '../../maze/maze.ts';
import type { Random } from '../../maze/random.ts';

export const SIDES = [0, 1, 2, 3];

/** The next side or corner, clockwise. */
const after = (side: number): number => (side + 1) & 3;

/**
 * A block entered on `heading` and left by `way` is crossed in a U, from an even corner to an odd one. This is the
 * edge that the U lacks. After a turn it is the side of the entrance or the exit, so that no neighbour loses by it.
 */
export function gapOf(heading: number, way: number): number {
  const entry = heading % 3 ? 0 : 2;
  return (way | 1) === entry + 1 ? entry : way | 1;
}

/**
 * A square maze seen as blocks of 2×2 cells. A block's corners count clockwise from the top left, and its edge n
 * is the passage from corner n to the next, which runs along side n.
 */
export class Blocks {
  readonly grid: Grid;
  /** 1 for each block that has its passages. */
  readonly built: Uint8Array;

  constructor(
    readonly maze: Maze,
    readonly random: Random,
  ) {
    this.grid = new Grid(new SquareLayout(maze.grid.layout.width >> 1, maze.grid.layout.height >> 1));
    this.built = new Uint8Array(this.grid.size);
  }

  cell(block: number, corner: number): number {
    const { layout } = this.grid;
    return this.maze.grid.layout.cellAt(
      2 * layout.column(block) + (after(corner) >> 1),
      2 * layout.row(block) + (corner >> 1),
    );
  }

  /** The block beyond a side if it is yet to be built, else -1. */
  free(block: number, side: number): number {
    const next = this.grid.neighbour(block, side);
    return this.grid.sides[block] & (1 << side) && !this.built[next] ? next : -1;
  }

  /** Builds a block as a U: a ring of four passages, less one edge. */
  build(block: number, gap: number): void {
    this.built[block] = 1;
    for (const edge of SIDES) if (edge !== gap) openWall(this.maze, this.cell(block, edge), after(edge));
  }

  /** Opens the passage from the end of a block's U to the start of the next one. */
  leave(block: number, way: number): void {
    openWall(this.maze, this.cell(block, way | 1), way);
  }

  /**
   * Adds free blocks that `accepts` to `members`, at random, up to `most`. Each is spliced into the edge that faces
   * it, so that one corridor still passes through every cell.
   */
  grow(members: number[], accepts: (block: number) => boolean, most = Infinity): void {
    const { maze } = this;
    const edges = members.flatMap((block) => SIDES.map((side) => block * 4 + side));
    while (edges.length > 0 && members.length < most) {
      const picked = this.random.below(edges.length);
      const [block, side] = [edges[picked] >> 2, edges[picked] & 3];
      edges[picked] = edges[edges.length - 1];
      edges.pop();
      const [next, cell] = [this.free(block, side), this.cell(block, side)];
      if (next < 0 || !accepts(next) || !(maze.open[cell] & (1 << after(side)))) continue;
      this.build(next, side ^ 2);
      closeWall(maze, cell, after(side));
      openWall(maze, cell, side);
      openWall(maze, this.cell(block, after(side)), side);
      members.push(next);
      for (const onward of SIDES) edges.push(next * 4 + onward);
    }
  }
}
