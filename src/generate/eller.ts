// Row by row, join neighbours of different regions at random, then let each region go down at least once.
// The texture is close to Kruskal's, and only one row is ever remembered.
import type { Grid } from '../grid/grid.ts';
import { EAST } from '../grid/square.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { BATCH } from './batches.ts';
import { scramble } from './pick.ts';
import { sideDown, sideWest } from './rows.ts';

const EAST_BIT = 1 << EAST;

/** `one` where `mask` is all bits, and `other` where it is none. */
const choose = (mask: number, one: number, other: number): number => other ^ ((one ^ other) & mask);
/** All bits where two places are the same. */
const same = (one: number, other: number): number => ((one ^ other) - 1) >> 31;

interface Row {
  start: number;
  last: number;
  /** Where the counter for `scramble` starts. */
  key: number;
  down: number;
  /** What to add to a cell for the one below, or 0 on the bottom row. */
  stepDown: number;
  downBit: number;
  upBit: number;
  westBit: number;
  /** Whether some cells have no way down: those of the bottom row, or every other triangle. */
  blocked: boolean;
  /** The cell that must join the last and go down for it, if that cannot; otherwise a cell past the row. */
  carrier: number;
}

function rowOf(grid: Grid, y: number, key: number): Row {
  const { sides, steps, backs, layout } = grid;
  const down = sideDown(grid, y);
  const start = layout.cellAt(0, y);
  const last = start + layout.width - 1;
  const isBottom = y === layout.height - 1;
  return {
    start,
    last,
    key,
    down,
    stepDown: isBottom ? 0 : steps[down],
    downBit: 1 << down,
    upBit: 1 << backs[down],
    westBit: 1 << sideWest(grid),
    blocked: isBottom || layout.zigzags,
    carrier: last + (sides[last] & (1 << down) ? 1 : -1),
  };
}

/**
 * Carves a batch of a row's cells.
 * Each region is a ring of its columns, left to right: `rings[2x]` is twice the next column, `rings[2x + 1]` twice the last.
 * Regions cannot cross, so two neighbours share one exactly when one follows the other in its ring.
 * Every choice is a coin toss to a processor, so each is a mask, and a change not chosen rewrites what was there.
 */
function carveCells({ grid, open }: Maze, rings: Int32Array, row: Row, first: number, trace?: Trace): void {
  const { start, last, key, stepDown, downBit, upBit, westBit, blocked } = row;
  const end = Math.min(last + 1, first + BATCH);
  let joined = 0;
  for (let cell = first | 0, x = (first - start) << 1; cell < end; cell = (cell + 1) | 0, x = (x + 2) | 0) {
    let bits = scramble((key + cell) | 0);
    const after = rings[x];
    let canDrop = -1;
    if (blocked === true) {
      canDrop = ~same(grid.sides[cell] & downBit, 0);
      // A cell with no way down must not be the last of its region.
      const mustJoin = ~canDrop & (stepDown === 0 ? -1 : same(after, x));
      bits |= mustJoin | same(cell, row.carrier);
    }
    const beside = (x + 2) | 0;
    const joins = ((bits & (cell - last)) >> 31) & ~same(after, beside);
    const next = choose(joins, beside, after);
    const spliced = rings[next | 1];
    rings[spliced] = after;
    rings[after | 1] = spliced;

    // A cell that does not go down leaves its ring.
    const drops = canDrop & (same(next, x) | ((bits << 1) >> 31));
    const before = rings[x | 1];
    rings[before] = choose(drops, x, next);
    rings[next | 1] = choose(drops, x, before);
    rings[x] = choose(drops, next, x);
    rings[x | 1] = choose(drops, before, x);

    const opened = open[cell] | joined | (EAST_BIT & joins) | (downBit & drops);
    open[(cell + stepDown) | 0] = upBit & drops;
    open[cell] = opened;
    joined = westBit & joins;
    if (trace === undefined) continue;
    if (joins) trace.add(Step.open, cell, EAST);
    if (drops) trace.add(Step.open, cell, row.down);
  }
  if (end <= last) open[end] |= joined;
}

export function eller(maze: Maze, random: Random, trace?: Trace): void {
  const { width, height } = maze.grid.layout;
  const rings = new Int32Array(2 * width).map((_, at) => at & ~1);
  for (let y = 0; y < height; y++) {
    const row = rowOf(maze.grid, y, random.next());
    for (let first = row.start; first <= row.last; first += BATCH) carveCells(maze, rings, row, first, trace);
  }
}
