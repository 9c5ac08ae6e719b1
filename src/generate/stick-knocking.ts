// 棒倒し法: each inner post topples one wall in a random free direction, and only the first row may topple upward.
// The texture is short walls and many ways down: an easy maze with a vertical grain.
import { EAST, NORTH, WEST } from '../grid/square.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { pickSide } from './pick.ts';
import { buildWall, clearRoom } from './posts.ts';

export function stickKnocking(maze: Maze, random: Random, trace?: Trace): void {
  const { width, height } = maze.grid.layout;
  clearRoom(maze, trace);
  for (let row = 1; row < height; row++) {
    const ways = row === 1 ? 0b1111 : 0b1111 & ~(1 << NORTH);
    for (let x = 1, taken = 0; x < width; x++) {
      const way = pickSide(ways & ~taken, random.next());
      buildWall(maze, row * width + x, way, trace);
      taken = ((1 << way) & (1 << EAST)) << (WEST - EAST);
    }
  }
}
