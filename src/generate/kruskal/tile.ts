// Kruskal's algorithm inside one tile, whose tables fit a processor's cache. A port is a cell with a wall to another
// tile. A wall between two regions surely falls if either has no port. If both have one, they may already be joined
// outside the tile, so that wall waits until those of all tiles can be taken together. The maze is the very same.
import { ALL_SIDES, lowestSide } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { sortWalls, tileWalls } from './sort.ts';
import { TILE_BITS } from './tiles.ts';
import { hashWall, rankOf, type WallOrder } from './wall-order.ts';

export interface Job {
  /** Until its tile is carved, a cell's `open` holds the sides whose walls may fall. */
  maze: Maze;
  order: WallOrder;
  /** For a cell at a waiting wall, the port that stands for it. While its tile is at work, `~place`. */
  roots: Int32Array;
  /** The ranks of the walls that wait. */
  waiting: number[];
  /** Cells to treat as ports, so that the moment at which they join can be told. */
  watched: number[];
}

// These tables go by a cell's place in the tile.
const BITS = TILE_BITS;
const hash = hashWall;
const PLACES = 1 << BITS;
const WALLS = tileWalls;
const CELLS = new Int32Array(PLACES);
const INNER_SIDES = new Uint8Array(PLACES);
const OPENED = new Uint8Array(PLACES);
/** The higher root survives a merge. A port hangs from its place plus `PLACES`, so a root tells if it has one. */
const PARENTS = new Uint16Array(2 * PLACES);

function enter({ roots, maze }: Job, from: number, to: number, first: number): number {
  const cells = CELLS;
  const innerSides = INNER_SIDES;
  const parents = PARENTS;
  const sides = maze.open;
  let place = first | 0;
  for (let cell = from | 0; cell < to; cell++, place++) {
    roots[cell] = ~place;
    cells[place] = cell;
    innerSides[place] = sides[cell];
    parents[place] = place;
  }
  return place;
}

function findPorts({ roots, maze, order, waiting }: Job, from: number, to: number, gap: number, ports: number[]): void {
  const { grid } = maze;
  for (let cell = from; cell < to; cell += gap) {
    for (let rest = maze.open[cell] & ALL_SIDES; rest !== 0; rest &= rest - 1) {
      const side = lowestSide(rest);
      const next = grid.neighbour(cell, side);
      if (roots[next] < 0 && CELLS[~roots[next]] === next) continue;
      INNER_SIDES[~roots[cell]] &= ~(1 << side);
      ports.push(cell);
      if (next > cell) waiting.push(rankOf(order, cell, side));
    }
  }
}

/** A wall's two sides and the distance between its two places, packed together. Its own place goes in the low bits. */
function packWall({ roots, maze: { grid } }: Job, cell: number, side: number): number {
  const distance = roots[cell] - roots[grid.neighbour(cell, side)];
  return ((((side << 3) | grid.back(cell, side)) << BITS) | distance) << BITS;
}

/** Lists each wall on one side of a run of cells, as its rank and then packed. */
function listWalls(job: Job, from: number, to: number, side: number, listed: number): number {
  const walls = WALLS;
  const innerSides = INNER_SIDES;
  const { roots, maze, order } = job;
  const firstKey = order.firstKey | 0;
  const secondKey = order.secondKey | 0;
  const alike = maze.grid.tableRows === null && order.favoured === null;
  const offset = (from - ~roots[from]) | 0;
  const end = (to - offset) | 0;
  let place = (from - offset) | 0;
  let length = listed | 0;
  let packed = 0;
  for (; place < end && (packed === 0 || !alike); place++) {
    const cell = (place + offset) | 0;
    if (!(innerSides[place] & (1 << side)) || maze.grid.neighbour(cell, side) < cell) continue;
    packed = packWall(job, cell, side);
    walls[length++] = rankOf(order, cell, side);
    walls[length++] = packed | place;
  }
  // Where all cells step alike, the rest pack as the first did. A wall that is not there is written over by the next.
  for (; place < end; place++) {
    walls[length] = hash(((place + offset) << 3) | side, firstKey, secondKey);
    walls[length + 1] = packed | place;
    length = (length + (((innerSides[place] >> side) & 1) << 1)) | 0;
  }
  return length;
}

function takeWalls({ roots, waiting }: Job, length: number): void {
  const walls = WALLS;
  const cells = CELLS;
  const opened = OPENED;
  const parents = PARENTS;
  for (let at = 0; at < length; at += 2) {
    const wall = walls[at + 1];
    const place = wall & (PLACES - 1);
    const beyond = (place + (wall >> BITS)) & (PLACES - 1);
    let here = parents[parents[parents[place]]];
    let there = parents[parents[parents[beyond]]];
    while ((parents[here] ^ here) | (parents[there] ^ there)) {
      here = parents[here] = parents[parents[here]];
      there = parents[there] = parents[parents[there]];
    }
    // The greater of the two, without a branch that would be a coin toss.
    const root = here - ((here - there) & ((here - there) >> 31));
    const apart = (0 - (here ^ there)) >> 31;
    parents[place] = parents[beyond] = parents[here] = parents[there] = root;
    if (here & there & apart & PLACES) {
      waiting.push(walls[at]);
      if (roots[cells[place]] < 0) roots[cells[place]] = cells[here - PLACES];
      if (roots[cells[beyond]] < 0) roots[cells[beyond]] = cells[there - PLACES];
    } else {
      opened[place] |= (apart & 1) << (wall >>> (2 * BITS + 3));
      opened[beyond] |= (apart & 1) << ((wall >> (2 * BITS)) & 7);
    }
  }
}

export function carveTile(job: Job, runs: number[]): void {
  const { roots, maze } = job;
  const { steps, tableRows } = maze.grid;
  let places = 0;
  for (let run = 0; run < runs.length; run += 2) places = enter(job, runs[run], runs[run + 1], places);
  // Places left over from the last tile must not pass for this one's.
  CELLS.fill(-1, places);
  OPENED.fill(0);
  const ports = job.watched.filter((cell) => CELLS[~roots[cell]] === cell);
  for (let run = 0; run < runs.length; run += 2) {
    // Where all cells step alike, only the rim of a tile can have ports.
    const whole = tableRows || run === 0 || run === runs.length - 2;
    findPorts(job, runs[run], runs[run + 1], whole ? 1 : runs[run + 1] - runs[run] - 1 || 1, ports);
  }
  let length = 0;
  for (let side = 0; side < 6; side++) {
    if (!tableRows && !(steps[side] > 0)) continue;
    for (let run = 0; run < runs.length; run += 2) length = listWalls(job, runs[run], runs[run + 1], side, length);
  }
  for (const port of ports) {
    const place = ~roots[port];
    if (place >= 0) PARENTS[place] = PARENTS[place + PLACES] = place + PLACES;
    roots[port] = port;
  }
  sortWalls(length);
  takeWalls(job, length);
  for (let run = 0, place = 0; run < runs.length; run += 2) {
    const end = place + runs[run + 1] - runs[run];
    maze.open.set(OPENED.subarray(place, end), runs[run]);
    place = end;
  }
}
