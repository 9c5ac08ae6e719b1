import type { Grid } from '../../grid/grid.ts';

/** Cells within a tile are numbered in this many bits. */
export const TILE_BITS = 13;

/** Cuts a grid into tiles that fit a processor's cache. Each is a list of runs of cells, one a row, as `from, to` pairs. */
export function forEachTile({ layout, size }: Grid, visit: (runs: number[]) => void): void {
  const cells = 1 << TILE_BITS;
  const rows = layout.row(size - 1) + 1;
  const rowStart = (row: number): number => (row < rows ? layout.cellAt(0, row) : size);
  const longest = size - rowStart(rows - 1);
  const down = Math.min(rows, Math.floor(cells / Math.min(longest + 1, Math.sqrt(cells))));
  const across = Math.floor(cells / down);
  for (let top = 0; top < rows; top += down) {
    for (let left = 0; left < longest; left += across) {
      const runs: number[] = [];
      for (let row = top; row < top + down && row < rows; row++) {
        const from = rowStart(row) + left;
        const to = Math.min(from + across, rowStart(row + 1));
        // Whole rows follow each other, and make one run.
        if (runs.at(-1) === from) runs[runs.length - 1] = to;
        else if (from < to) runs.push(from, to);
      }
      visit(runs);
    }
  }
}
