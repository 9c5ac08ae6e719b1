// The outside of a maze is wherever a ball, too large for its openings, can roll from the edge of the picture.
import { ringOf, wholeBox } from '../border.ts';
import { clearanceOf, FAR, sweep } from './clearance.ts';
import { atLeast, type Piece, paint, piecesOf } from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import type { Plate } from './plate.ts';

/** 1 for each pixel within the maze that these walls make. `ball` is a radius, as a clearance. */
export function insideOf({ width, height }: Plate, walls: Piece[], ball: number): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (const piece of walls) paint(mask, piece, 1);
  const clearance = clearanceOf(mask, width);
  const distances = new Uint16Array(mask.length).fill(FAR);
  const { pieceAt } = piecesOf(atLeast(clearance, ball), width, { corners: false });
  for (const pixel of ringOf(wholeBox(width, height), width)) {
    // Where the maze comes near the edge, the ball is beyond it.
    const open = distances[pixel] !== 0 && pieceAt(pixel);
    if (open) paint(distances, open, 0);
    else if (clearance[pixel] < ball) distances[pixel] = ball - clearance[pixel];
  }
  sweep(distances, width);
  const inside = atLeast(distances, ball);
  for (const piece of walls) paint(inside, piece, 1);
  return inside;
}

/** The pixels of `inside` that touch the outside, or the edge of the picture. */
export function edgeOf({ width, height }: Plate, inside: Uint8Array): number[] {
  const edge: number[] = [];
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (inside[pixel] === 0) continue;
      const within = x > 0 && y > 0 && x < width - 1 && y < height - 1;
      if (!(within && inside[pixel - 1] && inside[pixel + 1] && inside[pixel - width] && inside[pixel + width]))
        edge.push(pixel);
    }
  }
  return edge;
}

/** The corners of an outline that has four, clockwise from the top left: its longest diagonal, and the points farthest from that. */
export function cornersOf(outline: Pixel[]): Pixel[] {
  const farthest = (from: Pixel): Pixel => least(outline, (point) => -gapBetween(point, from));
  const one = farthest(farthest(outline[0]));
  const other = farthest(one);
  const aside = ([x, y]: Pixel): number => (other[0] - one[0]) * (y - one[1]) - (other[1] - one[1]) * (x - one[0]);
  const corners = [one, least(outline, aside), other, least(outline, (point) => -aside(point))];
  const first = corners.indexOf(least(corners, ([x, y]) => x + y));
  return corners.map((_, at) => corners[(first + at) % 4]);
}
