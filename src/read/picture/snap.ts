// From a tap, or the middle of a sign, to the floor that it means.
import { middleOf, pixelUnder } from './ink.ts';
import { type Piece, piecesOf, pixelsOf, sidesOf } from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import type { Survey } from './survey.ts';

type Test = (pixel: number) => boolean;

const AS_OPEN = 0.6;

/** The patches that pass within a disc round a point, largest first, leaving out holes that lie wholly within it. */
function patchesRound({ ink }: Survey, [x, y]: Pixel, radius: number, passes: Test): number[][] {
  const side = 2 * radius + 1;
  const offset = (at: number): Pixel => [(at % side) - radius, Math.floor(at / side) - radius];
  const pixelOf = (at: number): number => pixelUnder(ink, [x + offset(at)[0], y + offset(at)[1]]);
  const disc = new Uint8Array(side * side).map((_, at) =>
    Number(Math.hypot(...offset(at)) <= radius && passes(pixelOf(at))),
  );
  const reachesRim = (piece: Piece): boolean => pixelsOf(piece).some((at) => Math.hypot(...offset(at)) > radius - 1.5);
  const patches = piecesOf(disc, side, { corners: false }).pieces.filter(reachesRim);
  return patches.map((piece) => pixelsOf(piece).map(pixelOf)).sort((a, b) => b.length - a.length);
}

/** Grows `reached` over free pixels, and gives the first floor that it comes to, or -1. */
function floorBeyond(reached: Set<number>, width: number, isFree: Test, isFloor: Test): number {
  for (const pixel of reached) {
    if (isFloor(pixel)) return pixel;
    for (const next of [pixel - 1, pixel + 1, pixel - width, pixel + width]) if (isFree(next)) reached.add(next);
  }
  return -1;
}

/**
 * The nearest floor, if any. A point in a corridor never moves through a wall into the next, and one on a wall leaves
 * it by the side that lies most open. A blot may hide a wall, so it gives every side that lies about as open.
 */
export function snapped(survey: Survey, point: Pixel, isFree: Test, isFloor: Test): number[] {
  const { ink, corridor, stroke, box } = survey;
  const gap = (pixel: number): number => gapBetween(middleOf(ink, pixel), point);
  const under = pixelUnder(ink, point);
  if (isFloor(under)) return [under];
  for (let radius = 2; radius < Math.max(3 * corridor, sidesOf(box)[1] / 6); radius = Math.ceil(1.12 * radius)) {
    const patches = patchesRound(survey, point, radius, isFree);
    const isBlot = radius > Math.max(1.3 * stroke + 2, corridor / 3);
    const exits: number[] = [];
    let enough = Math.min(0.25 * radius ** 2, 0.3 * corridor ** 2);
    for (const patch of patches) {
      if (patch.length <= enough) break;
      const reached = new Set([least(patch, gap)]);
      const exit = floorBeyond(
        reached,
        ink.width,
        (pixel) => isFree(pixel) && gap(pixel) < radius + 1.2 * corridor,
        isFloor,
      );
      // Anything smaller is a notch, or the hole in a letter.
      if (exit < 0 && reached.size > 0.8 * corridor ** 2) return exits;
      if (exit < 0) continue;
      if (exits.push(exit) === 1) enough = isBlot ? AS_OPEN * patch.length : Infinity;
    }
    if (exits.length > 0) return exits;
  }
  return [];
}
