import type { Grid } from '../grid/grid.ts';
import { SOUTH } from '../grid/square.ts';

/** The step to the next row, if every cell's sides lead north, east, south and west by the same steps; otherwise 0. */
export function compassPitch({ steps, tableRows }: Grid): number {
  const pitch = steps[SOUTH];
  return !tableRows && steps.join() === [-pitch, 1, pitch, -1].join() ? pitch : 0;
}

/** A byte for each cell, laid out so that those of all a cell's neighbours can be read at once. */
export class CellFlags {
  /** With a margin of the longest step at both ends, looking past the border needs no test. */
  private readonly bytes: Uint8Array;
  private readonly margin: number = 0;
  /** The grid's steps, padded so that six can be read from any row. */
  private readonly steps: Int32Array;
  private readonly tableRows: Int32Array | null;
  private readonly compass: boolean;

  constructor(grid: Grid) {
    const { size, steps, tableRows } = grid;
    for (const step of steps) this.margin = Math.max(this.margin, Math.abs(step));
    this.bytes = new Uint8Array(size + 2 * this.margin);
    this.steps = new Int32Array(steps.length + 6);
    this.steps.set(steps);
    this.tableRows = tableRows;
    this.compass = compassPitch(grid) !== 0;
  }

  get(cell: number): number {
    return this.bytes[(cell + this.margin) | 0];
  }

  set(cell: number, flag: number): void {
    this.bytes[(cell + this.margin) | 0] = flag;
  }

  /** Each neighbour's flag, shifted left by its side. The bits of sides that the cell lacks mean nothing. */
  around(cell: number): number {
    const { bytes, margin } = this;
    const at = (cell + margin) | 0;
    if (this.compass !== true) return this.aroundAny(at, this.tableRows === null ? 0 : this.tableRows[cell]);
    return bytes[cell] | (bytes[(at + 1) | 0] << 1) | (bytes[(at + margin) | 0] << 2) | (bytes[(at - 1) | 0] << 3);
  }

  private aroundAny(at: number, row: number): number {
    const { bytes, steps } = this;
    const first = bytes[at + steps[row]] | (bytes[at + steps[row + 1]] << 1) | (bytes[at + steps[row + 2]] << 2);
    return (
      first | (bytes[at + steps[row + 3]] << 3) | (bytes[at + steps[row + 4]] << 4) | (bytes[at + steps[row + 5]] << 5)
    );
  }
}
