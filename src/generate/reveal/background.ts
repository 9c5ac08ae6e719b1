// The background is built like the route, in short pieces that each end in one dead end. A picture's outline is a long
// wall, so the pieces keep to the outline of a turned and shifted copy, and such walls lie everywhere.
import { lowestSide } from '../../grid/grid.ts';
import { closeWall, openWall } from '../../maze/maze.ts';
import { type Blocks, SIDES } from './blocks.ts';

/** A wrong turn is a corridor of at most this many blocks. */
const PIECE_BLOCKS = 12;

/** Builds every block that is left. Pieces nearest the route come first, so that few hang from another piece. */
export function fillBackground(blocks: Blocks, route: number[], inside: Uint8Array): void {
  const { maze, random, grid } = blocks;
  const { layout } = grid;
  const shift = random.below(grid.size);
  const decoy = (block: number): boolean =>
    !inside[layout.cellAt((layout.row(block) + shift) % layout.width, (layout.column(block) + shift) % layout.height)];
  const queue = random.shuffle(route);
  for (const block of queue) {
    for (const side of SIDES) {
      const first = blocks.free(block, side);
      if (first < 0) continue;
      const piece = [first];
      blocks.ring(first);
      blocks.grow(piece, (next) => decoy(next) === decoy(first), PIECE_BLOCKS);
      // The piece is a loop. Cut beside its door, it is one corridor.
      const outside = blocks.cell(block, side);
      const door = maze.grid.neighbour(outside, side);
      closeWall(maze, door, lowestSide(maze.open[door]));
      openWall(maze, outside, side);
      queue.push(...piece);
    }
  }
}
