// Some cells are set aside as bridges, and the algorithm runs on a grid in which their neighbours join across them.
// A bridge crossed both ways becomes a crossing; so no algorithm needs to know of weaves.
import { Grid } from '../grid/grid.ts';
import { MISSING } from '../grid/layout.ts';
import { EAST, NORTH, SOUTH, WEST } from '../grid/square.ts';
import { CROSSING, type Maze, NORTH_SOUTH_OVER, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, Trace } from '../maze/trace.ts';
import type { Carve } from './carve.ts';

const FOUR_WAYS = 0b1111;

function bridgedGrid({ grid, start, goals }: Maze, random: Random): Grid {
  const sides = grid.sides.slice();
  // One row of steps for each set of sides that jump a bridge.
  const tableRows = new Int32Array(grid.size);
  const steps = Int32Array.from({ length: 64 }, (_, at) => grid.steps[at & 3] << ((at >> (2 + (at & 3))) & 1));
  const backs = Uint8Array.from(steps, (_, at) => grid.backs[at & 3]);
  for (let cell = 0; cell < grid.size; cell++) {
    if (sides[cell] !== FOUR_WAYS || tableRows[cell] !== 0 || cell === start || cell === goals[0]) continue;
    // A plain cell at one corner keeps the two ways across in touch, so the grid stays in one piece.
    const above = cell + grid.steps[NORTH];
    if ((sides[above - 1] & sides[above + 1]) === MISSING || random.below(4) === 0) continue;
    sides[cell] = MISSING;
    for (let side = 0; side < 4; side++) tableRows[grid.neighbour(cell, side)] |= 4 << grid.backs[side];
  }
  return new Grid(grid.layout, { sides, steps, backs, tableRows }, true);
}

/** Carves a square maze whose passages run over and under each other. */
export function weave(maze: Maze, carve: Carve, random: Random, trace?: Trace, straightness?: number): void {
  const { grid, open } = maze;
  // A small maze may come out with no crossing by chance.
  for (let tries = Math.ceil(2000 / grid.size); tries > 0 && !maze.woven; tries--) {
    const bridged = bridgedGrid(maze, random);
    const steps = trace && new Trace();
    open.fill(0);
    carve({ ...maze, grid: bridged }, random, steps, straightness);
    const unused: number[] = [];
    for (let cell = 0; cell < grid.size; cell++) {
      if (bridged.has(cell) || !grid.has(cell)) continue;
      if (open[cell + 1] & (1 << WEST)) open[cell] |= (1 << EAST) | (1 << WEST);
      if (open[cell + grid.steps[SOUTH]] & (1 << NORTH)) open[cell] |= (1 << NORTH) | (1 << SOUTH);
      if (open[cell] === 0) unused.push(cell);
      if (open[cell] !== FOUR_WAYS) continue;
      open[cell] |= CROSSING | (random.next() & NORTH_SOUTH_OVER);
      maze.woven = true;
    }
    if (!maze.woven && tries > 1) continue;
    for (let index = 0; steps && index < steps.length; index++) {
      const { kind, cell, side } = steps.at(index);
      trace?.add(kind, cell, side);
      const next = grid.neighbour(cell, side);
      if (kind === Step.open && !bridged.has(next)) trace?.add(kind, next, side);
    }
    for (const cell of unused) {
      const side = random.below(4);
      openWall(maze, cell, side);
      trace?.add(Step.open, cell, side);
    }
  }
}
