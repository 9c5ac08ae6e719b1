// Row by row, join neighbours of different regions at random, then let each region go down at least once.
// The texture is close to Kruskal's, and only one row is ever remembered.
import { EAST } from '../grid/square.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { scramble } from './pick.ts';
import { sideDown, sideWest } from './rows.ts';

/** `one` where `mask` is all bits, and `other` where it is none. */
const choose = (mask: number, one: number, other: number): number => other ^ ((one ^ other) & mask);
/** All bits where two places are the same. */
const same = (one: number, other: number): number => ((one ^ other) - 1) >> 31;

/**
 * Each region is a ring of its columns, left to right: `rings[2x]` is twice the next column, `rings[2x + 1]` twice the last.
 * Regions cannot cross, so two neighbours share one exactly when one follows the other in its ring.
 * Every choice is a coin toss to a processor, so each is a mask, and a change not chosen rewrites what was there.
 */
function carveRow({ grid, open }: Maze, rings: Int32Array, row: number, key: number, trace?: Trace): void {
  const { sides, layout } = grid;
  const down = sideDown(grid, row) | 0;
  const bottom = same(row, layout.height - 1);
  const step = grid.steps[down] & ~bottom;
  const [up, west, east] = [1 << grid.backs[down], 1 << sideWest(grid), 1 << EAST];
  const start = layout.cellAt(0, row) | 0;
  const last = (start + layout.width - 1) | 0;
  // A cell with no way down (the bottom row, every other triangle) must not be the last of its region.
  const carrier = sides[last] & (1 << down) ? -1 : last - 1;
  for (let cell = start, x = 0, joined = 0; cell <= last; cell++, x = (x + 2) | 0) {
    const bits = cell === carrier ? -1 : scramble((key + cell) | 0);
    const canDrop = (sides[cell] << (31 - down)) >> 31;
    const after = rings[x];
    const mustJoin = ~canDrop & (bottom | same(after, x));
    const joins = ((bits >> 31) | mustJoin) & ~same(after, x + 2) & ~same(cell, last);
    const next = choose(joins, x + 2, after);
    const spliced = rings[next + 1];
    rings[spliced] = after;
    rings[after + 1] = spliced;
    rings[next + 1] = x;

    // A cell that does not go down leaves its ring.
    const drops = canDrop & (same(next, x) | ((bits << 1) >> 31));
    const before = rings[x + 1];
    rings[before] = choose(drops, x, next);
    rings[next + 1] = choose(drops, x, before);
    rings[x] = choose(drops, next, x);
    rings[x + 1] = choose(drops, before, x);

    open[cell] |= joined | (east & joins) | ((1 << down) & drops);
    open[(cell + step) | 0] |= up & drops;
    joined = west & joins;
    if (trace && joins) trace.add(Step.open, cell, EAST);
    if (trace && drops) trace.add(Step.open, cell, down);
  }
}

export function eller(maze: Maze, random: Random, trace?: Trace): void {
  const { width, height } = maze.grid.layout;
  const rings = new Int32Array(2 * width).map((_, at) => at & ~1);
  for (let row = 0; row < height; row++) carveRow(maze, rings, row, random.next(), trace);
}
