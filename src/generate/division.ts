// Start with one empty room. Split it with a straight wall that has one door, then split both halves likewise.
// The texture is long straight walls and boxes within boxes.
import { lowestSide } from '../grid/grid.ts';
import { EAST } from '../grid/square.ts';
import { closeWall, type Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { pickBelow, scramble } from './pick.ts';
import { clearRoom } from './posts.ts';
import { sideDown } from './rows.ts';

/** Rooms still to split, as x, y, width and height. Random cuts nest about a hundred deep at most. */
const ROOMS = new Int32Array(4 * 1024);

/** Builds the wall left of (if `upright`) or above the `length` cells from `x,y`, but for the door. */
function buildWall(
  maze: Maze,
  x: number,
  y: number,
  upright: number,
  length: number,
  door: number,
  trace?: Trace,
): void {
  const { grid } = maze;
  const hex = grid.layout.kind === 'hex';
  // Every other triangle has no way down, and its neighbour takes the door.
  const blocked = !upright && !(grid.sides[grid.layout.cellAt(x + door, y - 1)] & (1 << sideDown(grid, y - 1)));
  const doorAt = blocked ? Math.abs(door - 1) : door;
  for (let at = 0; at < length; at++) {
    const row = upright ? y + at : y - 1;
    const cell = grid.layout.cellAt(upright ? x - 1 : x + at, row);
    const through = 1 << (upright ? EAST : sideDown(grid, row));
    // A hexagon has more sides on the wall.
    let rest = grid.sides[cell] & (!hex ? through : !upright ? 0b1100 : row & 1 ? 0b111 : through);
    if (at === doorAt) rest &= ~through;
    for (; rest !== 0; rest &= rest - 1) {
      closeWall(maze, cell, lowestSide(rest));
      trace?.add(Step.close, cell, lowestSide(rest));
    }
  }
}

/** Splits a batch of rooms. Which way a wall runs is a coin toss to a processor, so `upright` is a mask of all bits or none. */
function splitRooms(maze: Maze, stacked: number, key: number, trace?: Trace): number {
  const {
    open,
    grid: { layout },
  } = maze;
  const pitch = layout.width | 0;
  const plain = layout.kind === 'square' && !trace;
  // One column of triangles falls apart.
  const thinnest = layout.kind === 'triangle' ? 2 : 1;
  const rooms = ROOMS;
  let top = stacked | 0;
  for (let turn = 0; turn < 1024 && top > 0; turn++) {
    top -= 4;
    const x = rooms[top];
    const y = rooms[top + 1];
    const width = rooms[top + 2];
    const height = rooms[top + 3];
    const bits = scramble((key + turn) | 0);
    const upright = ((pickBelow(width + height, bits) - width) & (2 * thinnest - 1 - width)) >> 31;
    const swap = (width ^ height) & upright;
    const least = 1 + ((thinnest - 1) & upright);
    const cut = least + pickBelow((height ^ swap) + 1 - 2 * least, bits << 11);
    const length = width ^ swap;
    const door = pickBelow(length, scramble(bits));
    const right = cut & upright;
    const down = cut ^ right;
    if (plain) {
      const along = 1 ^ ((1 ^ pitch) & upright);
      const across = along ^ 1 ^ pitch;
      const near = 4 >> (upright & 1);
      const far = 1 << (upright & 3);
      for (
        let cell = (Math.imul(y + down, pitch) + x + right) | 0, at = 0;
        at < length;
        at++, cell = (cell + along) | 0
      ) {
        const wall = (0 - (at ^ door)) >> 31;
        open[cell] &= ~(far & wall);
        open[(cell - across) | 0] &= ~(near & wall);
      }
    } else buildWall(maze, x + right, y + down, upright, length, door, trace);
    top = stack(top, x + right, y + down, width - right, height - down, thinnest);
    top = stack(top, x, y, right | (width & ~upright), down | (height & upright), thinnest);
  }
  return top;
}

/** Stacks a room, unless it is a corridor. */
const stack = (top: number, x: number, y: number, width: number, height: number, thinnest: number): number => {
  ROOMS[top] = x;
  ROOMS[top + 1] = y;
  ROOMS[top + 2] = width;
  ROOMS[top + 3] = height;
  return top + ((((thinnest - width) & (1 - height)) >> 31) & 4);
};

export function division(maze: Maze, random: Random, trace?: Trace): void {
  const { width, height, kind } = maze.grid.layout;
  clearRoom(maze, trace);
  for (let top = stack(0, 0, 0, width, height, kind === 'triangle' ? 2 : 1); top > 0; ) {
    top = splitRooms(maze, top, random.next(), trace);
  }
}
