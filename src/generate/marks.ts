import { type Grid, lowestSide } from '../grid/grid.ts';

/** A byte for each cell, laid out so that those of all a cell's neighbours can be read at once. */
export class Marks {
  /** With a row of margin at both ends, looking past the border needs no test. */
  private readonly bytes: Uint8Array;
  private readonly margin: number = 0;
  /** How many sides every cell has, or 0 where each has steps of its own. */
  private readonly sideCount: number = 0;

  constructor(private readonly grid: Grid) {
    if (!grid.tableRows) {
      this.margin = grid.steps[2];
      this.sideCount = grid.steps.length;
    }
    this.bytes = new Uint8Array(grid.size + 2 * this.margin);
  }

  get(cell: number): number {
    return this.bytes[(cell + this.margin) | 0];
  }

  set(cell: number, mark: number): void {
    this.bytes[(cell + this.margin) | 0] = mark;
  }

  /** Each neighbour's mark, shifted left by its side. The bits of sides that the cell lacks mean nothing. */
  around(cell: number): number {
    const { bytes, margin, sideCount } = this;
    const at = (cell + margin) | 0;
    const below = (at + margin) | 0;
    if (sideCount === 4)
      return bytes[cell] | (bytes[(at + 1) | 0] << 1) | (bytes[below] << 2) | (bytes[(at - 1) | 0] << 3);
    return sideCount === 6 ? this.aroundHexagon(cell, at, below) : this.aroundAny(cell);
  }

  private aroundHexagon(cell: number, at: number, below: number): number {
    const { bytes } = this;
    const east = bytes[cell + 1] | (bytes[at + 1] << 1) | (bytes[below] << 2);
    return east | (bytes[below - 1] << 3) | (bytes[at - 1] << 4) | (bytes[cell] << 5);
  }

  private aroundAny(cell: number): number {
    const { grid } = this;
    let found = 0;
    for (let rest = grid.sides[cell]; rest !== 0; rest &= rest - 1) {
      found |= this.bytes[grid.neighbour(cell, lowestSide(rest))] << lowestSide(rest);
    }
    return found;
  }
}
