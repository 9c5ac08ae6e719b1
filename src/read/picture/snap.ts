// From a tap, or the middle of a sign, to the floor that it means.
import { middleOf, pixelUnder } from './ink.ts';
import { type Piece, piecesOf, pixelsOf, sidesOf } from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import type { Survey } from './survey.ts';

type Test = (pixel: number) => boolean;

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

/**
 * The nearest pixel of floor, or -1. A point in a corridor never moves through a wall into the next, and one on a
 * wall or a blot leaves it by the side that lies most open.
 */
export function snapped(survey: Survey, walls: Uint8Array, point: Pixel, isFloor: Test): number {
  const { ink, inside, corridor, box } = survey;
  const gap = (pixel: number): number => gapBetween(middleOf(ink, pixel), point);
  const isFree: Test = (pixel) => inside[pixel] === 1 && (walls[pixel] === 0 || ink.tint[pixel] !== 0);
  const under = pixelUnder(ink, point);
  if (isFloor(under)) return under;
  for (let radius = 2; radius < Math.max(3 * corridor, sidesOf(box)[1] / 6); radius = Math.ceil(1.12 * radius)) {
    const patches = patchesRound(survey, point, radius, isFree);
    for (const patch of patches.filter(({ length }) => length > Math.min(0.25 * radius ** 2, 0.3 * corridor ** 2))) {
      const reached = new Set([least(patch, gap)]);
      for (const pixel of reached) {
        if (isFloor(pixel)) return pixel;
        for (const next of [pixel - 1, pixel + 1, pixel - ink.width, pixel + ink.width]) {
          if (isFree(next) && gap(next) < radius + 1.2 * corridor) reached.add(next);
        }
      }
      // Anything smaller is a notch, or the hole in a letter.
      if (reached.size > 0.8 * corridor ** 2) return -1;
    }
  }
  return -1;
}
