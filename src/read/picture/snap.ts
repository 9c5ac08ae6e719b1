// From a tap, or the middle of a sign, to the floor that it means.
import { clearanceOf, STEP } from './clearance.ts';
import { middleOf, pixelUnder } from './ink.ts';
import { type Piece, piecesOf, pixelsOf, sidesOf } from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import type { Survey } from './survey.ts';

type Test = (pixel: number) => boolean;

/** A second side of a blot may be its way out if it is this open, beside the first. */
const AS_OPEN = 0.5;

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

/** The middle and the radius of the widest disc that is not free, close by a point. */
function blotUnder({ ink, corridor }: Survey, [x, y]: Pixel, isFree: Test): { at: Pixel; radius: number } {
  const reach = Math.ceil(1.5 * corridor);
  const side = 2 * reach + 1;
  const pointOf = (at: number): Pixel => [x + (at % side) - reach, y + Math.floor(at / side) - reach];
  const free = new Uint8Array(side * side).map((_, at) => Number(isFree(pixelUnder(ink, pointOf(at)))));
  const depths = clearanceOf(free, side);
  const holdsPoint = (at: number): boolean => gapBetween(pointOf(at), [x, y]) < Math.min(corridor, depths[at] / STEP);
  const deepest = least([...depths.keys()], (at) => (holdsPoint(at) ? -depths[at] : Infinity));
  return { at: pointOf(deepest), radius: holdsPoint(deepest) ? depths[deepest] / STEP : 0 };
}

/**
 * The nearest floor, if any. A point in a corridor never moves through a wall into the next, and one on a wall leaves
 * it by the side that lies most open. A blot may hide a wall, so it gives every side that could be the open one.
 */
export function snapped(survey: Survey, point: Pixel, isFree: Test, isFloor: Test): number[] {
  const { ink, inside, corridor, stroke, box } = survey;
  const under = pixelUnder(ink, point);
  if (isFloor(under)) return [under];
  const isBlank: Test = (pixel) => isFree(pixel) || (!inside[pixel] && !survey.mask[pixel]);
  const blot = blotUnder(survey, point, isBlank);
  const isBlot = blot.radius > Math.max(1.2 * stroke + 1, corridor / 4) && blot.radius < 2 * corridor;
  const hidesWalls = isBlot && blot.radius > 0.55 * corridor + stroke;
  const from = isBlot ? blot.at : point;
  const gap = (pixel: number): number => gapBetween(middleOf(ink, pixel), from);
  const farthest = Math.max(3 * corridor, sidesOf(box)[1] / 6);
  const nearest = hidesWalls ? Math.ceil(blot.radius + 0.3 * corridor) : 2;
  for (let radius = nearest; radius < farthest; radius = Math.ceil(1.12 * radius)) {
    const isNear: Test = (pixel) => isFree(pixel) && gap(pixel) < radius + 1.2 * corridor;
    const exits: number[] = [];
    let enough = hidesWalls ? 0 : Math.min(0.25 * radius ** 2, 0.3 * corridor ** 2);
    for (const patch of patchesRound(survey, from, radius, isFree)) {
      if (patch.length <= enough) break;
      const reached = new Set([least(patch, gap)]);
      const exit = floorBeyond(reached, ink.width, isNear, isFloor);
      // Anything smaller is a notch, or the hole in a letter.
      if (exit < 0 && reached.size > 0.8 * corridor ** 2) return hidesWalls ? [] : exits;
      if (exit >= 0 && exits.push(exit) === 1 && !hidesWalls) enough = isBlot ? AS_OPEN * patch.length : Infinity;
    }
    if (exits.length > 0) return exits;
  }
  return [];
}
