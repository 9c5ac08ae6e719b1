// Every cell starts alone. Walls are taken in random order and removed when union-find says they part two regions.
// The texture is many short dead ends, with no grain.
import { rootOf } from '../grid/union-find.ts';
import { closeWall, type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { findCandidates } from './kruskal/candidates.ts';
import { carveTile, type Job } from './kruskal/tile.ts';
import { forEachTile } from './kruskal/tiles.ts';
import { rankOf, wallOf, wallOrder } from './kruskal/wall-order.ts';

const LAST_RANK = 2 ** 31 - 1;

/** Takes the walls that no tile could decide, until the watched cells join. Returns the last rank taken. */
function takeWaiting({ maze, order, roots, watched }: Job, ranks: Int32Array): number {
  for (let index = 0; index < ranks.length; index++) {
    const wall = wallOf(order, ranks[index]);
    const here = rootOf(roots, wall >> 3);
    const there = rootOf(roots, maze.grid.neighbour(wall >> 3, wall & 7));
    if (here === there) continue;
    roots[Math.min(here, there)] = Math.max(here, there);
    openWall(maze, wall >> 3, wall & 7);
    if (watched.length > 0 && rootOf(roots, watched[0]) === rootOf(roots, watched[1])) return ranks[index];
  }
  return LAST_RANK;
}

/** Of the passages on one side of a range of cells, walls up those that rank after `last`, and lists the others' ranks. */
function review({ maze, order }: Job, from: number, to: number, side: number, last: number, fallen?: number[]): void {
  const { grid, open } = maze;
  for (let cell = from | 0; cell < to; cell++) {
    const rank = rankOf(order, cell, side);
    // One test that seldom passes, where two would each be a coin toss.
    const concerned = (open[cell] >> side) & (fallen ? 1 : (last - rank) >>> 31);
    if (concerned === 0 || grid.neighbour(cell, side) < cell) continue;
    if (rank > last) closeWall(maze, cell, side);
    else fallen?.push(rank);
  }
}

/** With `early`, no wall falls after the one that joins the start to the goal. */
export function kruskal(maze: Maze, random: Random, trace?: Trace, straightness = 0, early = false): void {
  const { grid } = maze;
  const order = wallOrder(grid, random, straightness);
  const watched = early ? [maze.start, maze.goals[0]] : [];
  const job: Job = { maze, order, roots: new Int32Array(grid.size), waiting: [], watched };
  findCandidates(grid, order, maze.open);
  forEachTile(grid, (runs) => carveTile(job, runs));
  const last = takeWaiting(job, new Int32Array(job.waiting).sort());
  if (!early && !trace) return;
  // Walls fell tile by tile. Their ranks tell when each would have fallen in its turn.
  const fallen: number[] = [];
  for (let side = 0; side < 6; side++) {
    for (let from = 0; from < grid.size && (grid.tableRows || grid.steps[side] > 0); from += 4096) {
      review(job, from, Math.min(grid.size, from + 4096), side, last, trace && fallen);
    }
  }
  for (const rank of new Int32Array(fallen).sort()) {
    const wall = wallOf(order, rank);
    trace?.add(Step.open, wall >> 3, wall & 7);
  }
}
