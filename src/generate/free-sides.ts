import type { Grid } from '../grid/grid.ts';
import { compassPitch } from './cell-flags.ts';

/** All sides but one. */
const [NOT_NORTH, NOT_EAST, NOT_SOUTH, NOT_WEST] = [~1, ~2, ~4, ~8];

/** For each cell, its sides that lead to undug cells. Asking is one read, which suits a walk that asks again and again. */
export class FreeSides {
  /** On a compass grid it has a row's margin at both ends, so that reaching past the border needs no test. */
  private readonly bytes: Uint8Array;
  private readonly pitch: number = 0;

  /** `moves` are the grid's. */
  constructor(
    private readonly grid: Grid,
    private readonly moves: Int32Array,
  ) {
    this.pitch = compassPitch(grid);
    this.bytes = new Uint8Array(grid.size + 2 * this.pitch);
    this.bytes.set(grid.sides, this.pitch);
  }

  of(cell: number): number {
    return this.bytes[(cell + this.pitch) | 0];
  }

  /** Marks a cell as dug, and gives its own free sides. */
  take(cell: number): number {
    const { bytes, pitch } = this;
    if (pitch === 0) return this.takeAny(cell);
    const at = (cell + pitch) | 0;
    bytes[cell] &= NOT_SOUTH;
    bytes[(at + 1) | 0] &= NOT_WEST;
    bytes[(at + pitch) | 0] &= NOT_NORTH;
    bytes[(at - 1) | 0] &= NOT_EAST;
    return bytes[at];
  }

  private takeAny(cell: number): number {
    const { bytes, moves } = this;
    const { sides, tableRows } = this.grid;
    let entry = tableRows === null ? 0 : tableRows[cell];
    for (let rest = sides[cell]; rest !== 0; rest >>= 1, entry = (entry + 1) | 0) {
      if ((rest & 1) === 0) continue;
      const move = moves[entry];
      bytes[(cell + (move >> 3)) | 0] &= ~(1 << (move & 7));
    }
    return bytes[cell];
  }
}
