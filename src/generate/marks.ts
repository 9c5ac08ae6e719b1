import { type Grid, lowestSide } from '../grid/grid.ts';

/** A byte for each cell, laid out so that those of all a cell's neighbours can be read at once. */
export class Marks {
  /** Padded at both ends, so that looking past the border needs no test. */
  private readonly padded: Uint8Array;
  private readonly margin: number;

  constructor(private readonly grid: Grid) {
    this.margin = grid.tableRows ? 0 : Math.max(...grid.steps);
    this.padded = new Uint8Array(grid.size + 2 * this.margin);
  }

  get(cell: number): number {
    return this.padded[cell + this.margin];
  }

  set(cell: number, mark: number): void {
    this.padded[cell + this.margin] = mark;
  }

  /** Each neighbour's mark, shifted left by its side. The bits of sides that the cell lacks mean nothing. */
  around(cell: number): number {
    const { grid, padded } = this;
    const { steps, tableRows } = grid;
    let found = 0;
    if (tableRows !== null) {
      for (let rest = grid.sides[cell]; rest !== 0; rest &= rest - 1) {
        const side = lowestSide(rest);
        found |= padded[cell + steps[tableRows[cell] + side]] << side;
      }
      return found;
    }
    const at = cell + this.margin;
    if (steps.length > 4) found = (padded[at + steps[4]] << 4) | (padded[at + steps[5]] << 5);
    found |= padded[at + steps[0]] | (padded[at + steps[1]] << 1);
    return found | (padded[at + steps[2]] << 2) | (padded[at + steps[3]] << 3);
  }
}
