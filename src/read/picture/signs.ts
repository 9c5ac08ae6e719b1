// Dots, stars, letters and figures inside a maze, which may show its ends.
import { areaOf } from '../border.ts';
import { clearanceOf, STEP } from './clearance.ts';
import { tintName } from './colours.ts';
import { FULL, type Ink, pixelUnder } from './ink.ts';
import {
  atLeast,
  boxRound,
  centreOf,
  inverted,
  type Piece,
  paint,
  piecesOf,
  shareOf,
  sidesOf,
  strokeOf,
} from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import type { Walls } from './walls.ts';

export interface Sign {
  at: Pixel;
  /** Its longer side. */
  size: number;
  colour: string;
  /** Its pixels, where they can be told from the walls'. */
  piece?: Piece;
  /** Whether it is surely no part of a wall, so that any route may pass over it. */
  apart?: boolean;
}

/** Round blots that touch thin walls, such as a circled letter, are where the ink is far thicker than any joint. */
function blotsOf(ink: Ink, { mask, stroke, corridor }: Walls): Piece[] {
  if (stroke > 0.4 * corridor) return [];
  const deep = STEP * Math.max(1.25 * stroke + 1, 0.2 * corridor);
  const cores = piecesOf(atLeast(clearanceOf(inverted(mask), ink.width), deep), ink.width).pieces;
  return cores.filter(
    (core) =>
      sidesOf(core)[1] < corridor &&
      shareOf(core, (pixel) => ink.strength[pixel] > FULL / 2) > 0.4 &&
      core.left > 0 &&
      core.top > 0 &&
      core.right < ink.width - 1 &&
      core.bottom < ink.height - 1,
  );
}

/** The deepest point of a blot, once any letter in it is filled in. Its thickest ink may lie against a wall. */
function middleOfBlot(ink: Ink, { mask, corridor }: Walls, [x, y]: Pixel): Pixel {
  const reach = Math.ceil(corridor);
  const side = 2 * reach + 1;
  const pointOf = (at: number): Pixel => [x + (at % side) - reach, y + Math.floor(at / side) - reach];
  const clear = new Uint8Array(side * side).map((_, at) => Number(!mask[pixelUnder(ink, pointOf(at))]));
  for (const piece of piecesOf(clear, side, { corners: false }).pieces) {
    if (
      piece.size < corridor ** 2 / 3 &&
      Math.min(piece.left, piece.top) > 0 &&
      Math.max(piece.right, piece.bottom) < side - 1
    )
      paint(clear, piece, 0);
  }
  const depths = clearanceOf(clear, side);
  return pointOf(least([...depths.keys()], (at) => gapBetween(pointOf(at), [x, y]) - depths[at]));
}

export function signsOf(ink: Ink, walls: Walls, inside: Uint8Array): Sign[] {
  const { corridor, stroke, loose, maze } = walls;
  const largest = Math.max(3 * corridor, sidesOf(boxRound(maze))[1] / 10);
  const isInside = (piece: Piece): boolean => inside[pixelUnder(ink, centreOf(piece))] === 1;
  const isCompact = (piece: Piece): boolean => {
    const [short, long] = sidesOf(piece);
    return short >= Math.max(3, 0.2 * corridor) && long <= Math.min(2.5 * short, largest) && isInside(piece);
  };
  const sign = (piece: Piece, tint = 0): Sign => ({
    at: centreOf(piece),
    size: sidesOf(piece)[1],
    colour: tintName(tint),
  });
  const coloured = piecesOf(ink.tint, ink.width).pieces.filter(
    (piece) => isCompact(piece) && piece.size > 0.3 * areaOf(piece),
  );
  const standing = loose.flatMap(({ piece, lining }) => {
    const isFaint = shareOf(piece, (pixel) => ink.strength[pixel] > FULL / 2 || ink.tint[pixel] !== 0) < 0.3;
    if (!isCompact(piece) || lining > 0.6 || isFaint) return [];
    const apart = strokeOf(piece) > 1.5 * stroke || shareOf(piece, (pixel) => ink.tint[pixel] !== 0) > 0.4;
    const isLetter = lining < 0.45 && sidesOf(piece)[1] > 0.3 * corridor;
    return apart || isLetter ? [{ ...sign(piece), piece, apart }] : [];
  });
  // The corner of a thick outer wall is as deep as a blot, but lies on the outline.
  const isWellInside = ([x, y]: Pixel): boolean =>
    [-1, 1].every((across) =>
      [-1, 1].every((down) => inside[pixelUnder(ink, [x + 0.3 * corridor * across, y + 0.3 * corridor * down])]),
    );
  const blots = blotsOf(ink, walls)
    .filter(isInside)
    .map((core) => middleOfBlot(ink, walls, centreOf(core)));
  return [
    ...coloured.map((piece) => ({ ...sign(piece, piece.value), piece })),
    ...standing,
    ...blots.filter(isWellInside).map((at) => ({ at, size: corridor, colour: tintName(0) })),
  ];
}

/** Signs that touch, such as a dot's colour and its outline or the letters of a word, are one. */
export function distinct(signs: Sign[], corridor: number): Sign[] {
  const groups: Sign[][] = [];
  for (const sign of signs.slice(0, 100)) {
    const touches = (other: Sign): boolean => gapBetween(sign.at, other.at) < (sign.size + other.size + corridor) / 2;
    const group = groups.find((members) => members.some(touches));
    if (group) group.push(sign);
    else groups.push([sign]);
  }
  return groups.map(([first]) => first);
}
