// Start with one empty room. Split it with a straight wall that has one doorway, then split both halves likewise.
// The texture is long straight walls and boxes within boxes.

import { movesOf } from '../grid/moves.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { BATCH, batchCounters } from './batches.ts';
import { pickBelow, scramble } from './pick.ts';
import { clearRoom } from './posts.ts';
import { staggered } from './rows.ts';

/**
 * Rooms still to split, as top left corner, width and height, with corners numbered as squares are.
 * Random cuts nest about a hundred deep at most.
 */
const ROOMS = new Int32Array(3 * 1024);
/** The side before it is east. */
const DOWN = 2;

/** Stacks a room, unless it is a corridor. */
const stack = (top: number, corner: number, width: number, height: number, thinnest: number): number => {
  ROOMS[top] = corner;
  ROOMS[(top + 1) | 0] = width;
  ROOMS[(top + 2) | 0] = height;
  return (top + ((((thinnest - width) & (1 - height)) >> 31) & 3)) | 0;
};

/** Closes one side of a line of cells, which lie `along` apart; each step flips the bits of `sway` in that. */
const buildWall = (
  open: Uint8Array,
  first: number,
  along: number,
  sway: number,
  length: number,
  side: number,
  move: number,
): void => {
  const near = ~(1 << side);
  const far = ~(1 << (move & 7));
  const across = move >> 3;
  for (let cell = first | 0, step = along | 0, left = length | 0; left > 0; left = (left - 1) | 0) {
    open[cell] &= near;
    open[(cell + across) | 0] &= far;
    cell = (cell + step) | 0;
    step ^= sway;
  }
};

/** Splits a batch of rooms. Which way a wall runs is a coin toss to a processor, so `upright` is all bits or none. */
function splitRooms(
  { grid, open }: Maze,
  moves: Int32Array,
  thinnest: number,
  stacked: number,
  key: number,
  trace?: Trace,
): number {
  const pitch = grid.layout.width | 0;
  const isStaggered = staggered(grid);
  let top = stacked | 0;
  for (let turn = 0; turn < BATCH && top > 0; turn++) {
    top = (top - 3) | 0;
    const corner = ROOMS[top];
    const width = ROOMS[(top + 1) | 0];
    const height = ROOMS[(top + 2) | 0];
    const bits = scramble((key + turn) | 0);
    const upright = ((pickBelow((width + height) | 0, bits) - width) & (2 * thinnest - 1 - width)) >> 31;
    const swap = (width ^ height) & upright;
    const spare = (thinnest - 1) & upright;
    const cut = (1 + spare + pickBelow(((height ^ swap) - 1 - spare - spare) | 0, bits << 11)) | 0;
    const across = pitch ^ ((1 ^ pitch) & upright);
    const beyond = (corner + Math.imul(cut, across)) | 0;

    // The wall is built from the cells before it.
    const length = width ^ swap;
    let first = (beyond - across) | 0;
    let along = across ^ pitch ^ 1;
    let sway = 0;
    let side = (DOWN + upright) | 0;
    let doorway = (first + Math.imul(along, pickBelow(length, Math.imul(bits, 0x9e3779b1)))) | 0;
    if (isStaggered) {
      // Columns of hexagons zigzag: the side down is one further round on odd rows, and even rows are one longer.
      const row = (first / pitch) | 0;
      first += (row + 1) >> 1;
      doorway += (((doorway / pitch) | 0) + 1) >> 1;
      side += row & 1 & ~upright;
      along += ~row & 1 & upright;
      sway = (pitch ^ (pitch + 1)) & upright;
    }
    // Every other triangle has no way down, and its neighbour takes the doorway.
    if (thinnest > 1 && !(open[doorway] & (1 << side))) doorway += doorway > first ? -1 : 1;
    if (trace !== undefined) {
      for (let cell = first, step = along, left = length; left > 0; left--, cell += step, step ^= sway) {
        if (cell !== doorway && open[cell] & (1 << side)) trace.add(Step.close, cell, side);
      }
    }
    const move = moves[side];
    buildWall(open, first, along, sway, length, side, move);
    open[doorway] |= 1 << side;
    open[(doorway + (move >> 3)) | 0] |= 1 << (move & 7);

    const right = cut & upright;
    const down = cut ^ right;
    top = stack(top, beyond, (width - right) | 0, (height - down) | 0, thinnest);
    top = stack(top, corner, right | (width & ~upright), down | (height & upright), thinnest);
  }
  return top;
}

/** Walls off the diagonals that lead out of a column, so that hexagons join as squares do. */
function squareHexagons({ grid, open }: Maze, row: number, trace?: Trace): void {
  const start = grid.layout.cellAt(0, row);
  const [kept, diagonal] = row & 1 ? [0b111010, DOWN] : [0b010111, DOWN + 1];
  for (let cell = start, end = Math.min(grid.size, start + grid.layout.width + (~row & 1)); cell < end; cell++) {
    if (trace && open[cell] & (1 << diagonal)) trace.add(Step.close, cell, diagonal);
    open[cell] &= kept;
  }
}

export function division(maze: Maze, random: Random, trace?: Trace): void {
  const { width, height, zigzags } = maze.grid.layout;
  const moves = movesOf(maze.grid);
  // One column of triangles falls apart.
  const thinnest = zigzags ? 2 : 1;
  clearRoom(maze, trace);
  for (let row = 0; staggered(maze.grid) && row < height; row++) squareHexagons(maze, row, trace);
  const nextCounter = batchCounters(random);
  for (let top = stack(0, 0, width, height, thinnest); top > 0;) {
    top = splitRooms(maze, moves, thinnest, top, nextCounter(), trace);
  }
}
