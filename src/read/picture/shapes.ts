// What a piece of ink looks like, to tell a page's borders and rules from a maze's walls.
import type { Box } from '../border.ts';
import { centreOf, type Piece, pixelsOf, shareOf, sidesOf, strokeOf } from './pieces.ts';

export const holds = (outer: Box, inner: Box): boolean =>
  outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;

/** A ring with no walls on it has the outline of its box, inside and out. */
export const isPlain = (piece: Piece): boolean => piece.rim < 4.6 * (sidesOf(piece)[0] + sidesOf(piece)[1]);

export function isStraight(piece: Piece, width: number): boolean {
  const { left, top, right, bottom } = piece;
  const [across, down] = [right - left, bottom - top];
  const slack = (2 * strokeOf(piece) + 0.02 * sidesOf(piece)[1]) * Math.hypot(across, down);
  const onDiagonal = (first: number, way: number): number =>
    shareOf(
      piece,
      (at) => Math.abs(((at % width) - left) * down - way * (Math.floor(at / width) - first) * across) <= slack,
    );
  return Math.max(onDiagonal(top, 1), onDiagonal(bottom, -1)) > 0.95;
}

/** The widest gap in a piece as seen from its middle, in pixels. A ring has none. */
export function widestGap(piece: Piece, width: number): number {
  const [x, y] = centreOf(piece);
  const angles = Float32Array.from(pixelsOf(piece), (at) =>
    Math.atan2(Math.floor(at / width) - y, (at % width) - x),
  ).sort();
  const widest = angles.reduce(
    (most, angle, at) => Math.max(most, (angles[at + 1] ?? angles[0] + 2 * Math.PI) - angle),
    0,
  );
  return (widest * sidesOf(piece)[1]) / 2;
}

/** A page's border or rule. Half of a very small maze is as plain, but is neither straight nor closed. */
export function isBorder(piece: Piece, width: number): boolean {
  const long = sidesOf(piece)[1];
  return (
    isPlain(piece) &&
    (long < width / 4 || piece.size > long ** 2 / 10 || isStraight(piece, width) || widestGap(piece, width) < long / 30)
  );
}
