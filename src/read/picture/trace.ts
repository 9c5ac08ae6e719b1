// A route through the pixels of a maze, along the middle of its corridors.
import { areaOf } from '../border.ts';
import { clearanceOf, FAR, SLANT, STEP } from './clearance.ts';
import { crossesFadedWall, crossesGlare } from './doubts.ts';
import { middleOf, pixelUnder } from './ink.ts';
import { centreOf, covers, type Piece, paint, piecesOf, shareOf, sidesOf } from './pieces.ts';
import { gapBetween, type Pixel } from './placement.ts';
import { along, simplified, smoothed } from './polyline.ts';
import { snapped } from './snap.ts';
import { floorOf, type Survey } from './survey.ts';

export interface Trace {
  /** On the plate. */
  path: Pixel[];
  /** 1 wherever a player may go. */
  floor: Uint8Array;
}

/** The narrowest places that a route may pass, against a usual corridor. Wide ways come first: a narrow one may be a slip of the pen. */
const PINCHES = [0.55, 0.36, 0.24];
/** A step beside a wall costs up to this many in the middle. */
const DEAREST = 8;

/** Dijkstra's search, with a bucket for each cost. The route comes back from `to` to `from`. */
function cheapest(
  floor: Uint8Array,
  tolls: (pixel: number) => number,
  width: number,
  from: number,
  to: number,
): number[] {
  const costs = new Int32Array(floor.length);
  const cameBy = new Uint8Array(floor.length);
  const buckets = Array.from({ length: 4 * SLANT * DEAREST + 1 }, (): number[] => []);
  const acrosses = [1, -1, 0, 0, 1, 1, -1, -1];
  const steps = [0, 0, 1, -1, 1, -1, 1, -1].map((down, way) => down * width + acrosses[way]);
  const expand = (pixel: number, cost: number): void => {
    const x = pixel % width;
    for (let way = 0; way < 8; way++) {
      const next = pixel + steps[way];
      const across = acrosses[way];
      if (next < 0 || next >= floor.length || floor[next] === 0 || x + across < 0 || x + across >= width) continue;
      if (costs[next] !== 0 && costs[next] <= cost) continue;
      if (way > 3 && !(floor[pixel + across] && floor[next - across])) continue;
      const total = cost + (way > 3 ? SLANT : STEP) * tolls(next);
      if (costs[next] !== 0 && costs[next] <= total) continue;
      costs[next] = total;
      cameBy[next] = way;
      buckets[total % buckets.length].push(next);
    }
  };
  costs[from] = 1;
  buckets[1].push(from);
  for (let cost = 1; costs[to] === 0 || cost < costs[to]; cost++) {
    const bucket = buckets[cost % buckets.length];
    for (let pixel = bucket.pop(); pixel !== undefined; pixel = bucket.pop())
      if (costs[pixel] === cost) expand(pixel, cost);
  }
  const route = [to];
  for (let pixel = to; pixel !== from; route.push(pixel)) pixel -= steps[cameBy[pixel]];
  return route;
}

/** Whether a path has a wall on each side of it, but for a little way at its ends. One round the outside has not. */
export function staysWithin({ ink, inside, mask, corridor }: Survey, path: Pixel[]): boolean {
  const points = along(path, corridor / 2);
  const seesOut = ([x, y]: Pixel, across: number, down: number): boolean => {
    for (let step = 0; step < 2 * corridor; step++) {
      const pixel = pixelUnder(ink, [x + step * across, y + step * down]);
      if (!inside[pixel] || mask[pixel]) return !inside[pixel];
    }
    return false;
  };
  const exposed = points.slice(1).filter((point, at) => {
    const [across, down] = [0, 1].map((axis) => (point[axis] - points[at][axis]) / gapBetween(point, points[at]));
    return seesOut(point, down, -across) || seesOut(point, -down, across);
  });
  return exposed.length <= Math.min(points.length / 3, 6 + points.length / 20);
}

/** Whether a path keeps off every wall, and follows any line of colour that it was let through. */
function holdsUp(survey: Survey, walls: Uint8Array, path: Pixel[]): boolean {
  const { ink, look, corridor } = survey;
  const pixels = along(path, 0.5).map((point) => pixelUnder(ink, point));
  const tinted = pixels.filter((pixel) => ink.tint[pixel] !== 0).length;
  const followsTint = !look.overTints || tinted > pixels.length / 3;
  const inDoubt = crossesGlare(ink, path, corridor) || crossesFadedWall(ink, path, corridor, look.threshold);
  return followsTint && !inDoubt && !pixels.some((pixel) => walls[pixel]) && staysWithin(survey, path);
}

/** The walls once the signs at the ends are lifted off, and where an end may move on its way to the floor. */
function groundFor(survey: Survey, ends: Pixel[]): { walls: Uint8Array; isFree: (pixel: number) => boolean } {
  const { ink, inside, corridor, stroke, signs, maze } = survey;
  const walls = survey.mask.slice();
  const isAtEnd = (at: Pixel, size: number): boolean => ends.some((end) => gapBetween(at, end) < size + corridor);
  for (const { at, size, piece } of signs) if (piece && isAtEnd(at, size)) paint(walls, piece, 0);
  // A dot that is wider than a corridor may hide a wall. A cell that is filled in is square.
  const blots = piecesOf(ink.tint, ink.width).pieces.filter((piece) => {
    const [[short, long], filled] = [sidesOf(piece), piece.size / areaOf(piece)];
    const isWide = short > corridor + Math.min(stroke, 2) && long < 3 * corridor;
    return isWide && filled > 0.6 && filled < 0.87 && isAtEnd(centreOf(piece), long / 2);
  });
  for (const blot of blots) paint(walls, blot, 1);
  const areWallsTinted = shareOf(maze[0], (pixel) => ink.tint[pixel] !== 0) > 1 / 3;
  const isMark = (pixel: number): boolean =>
    ink.tint[pixel] !== 0 && !areWallsTinted && !blots.some((blot) => covers(blot, middleOf(ink, pixel)));
  return { walls, isFree: (pixel) => inside[pixel] === 1 && (walls[pixel] === 0 || isMark(pixel)) };
}

/** Null where no way is found, which need not mean that there is none. */
export function traceOf(survey: Survey, ends: Pixel[]): Trace | null {
  const { ink, inside, half, corridor, look, box } = survey;
  const { walls, isFree } = groundFor(survey, ends);
  const clearance = clearanceOf(walls, ink.width);
  const tolls = new Uint8Array(FAR + 1).fill(4);
  for (let room = 1; room < 1.15 * half; room++) tolls[room] = Math.min(4 * DEAREST, 4 * ((1.15 * half) / room) ** 2);
  const farthestSnap = look.solid ? corridor / 2 : Math.max(2 * corridor, sidesOf(box)[1] / 14);
  /** An end that lay on open floor, and was moved past a wall, is in some other corridor. */
  const leapsWall = (end: Pixel, moved: number): boolean =>
    clearance[pixelUnder(ink, end)] > half / 2 &&
    along([end, middleOf(ink, moved)], 0.5).some((point) => walls[pixelUnder(ink, point)]);
  for (const pinch of PINCHES) {
    const floor = floorOf(inside, clearance, Math.max(pinch * half, Math.min(0.55 * half, 1.5 * STEP)));
    const { pieces, pieceAt } = piecesOf(floor, ink.width, { corners: false });
    // A notch outside the wall, or the hole in a letter, is no place to start; a cell that is shut off is.
    const places = new Set<Piece | undefined>(
      pieces.filter(
        (piece) => piece.size > 3 * corridor ** 2 || shareOf(piece, (at) => clearance[at] > 0.85 * half) > 0,
      ),
    );
    const [froms, tos] = ends.map((end) => snapped(survey, end, isFree, (pixel) => places.has(pieceAt(pixel))));
    // Of two ways out of a blot, one may go through a wall.
    if (froms.length > 1 || tos.length > 1) return null;
    const [[from], [to]] = [froms, tos];
    if (from === undefined || to === undefined || pieceAt(from) !== pieceAt(to)) continue;
    if ([from, to].some((pixel, end) => gapBetween(middleOf(ink, pixel), ends[end]) > farthestSnap)) continue;
    if (leapsWall(ends[0], from) || leapsWall(ends[1], to)) continue;
    const route = cheapest(floor, (pixel) => tolls[clearance[pixel]], ink.width, to, from);
    const steps = route.map((pixel) => middleOf(ink, pixel));
    const paths = [smoothed(steps, Math.round(0.45 * corridor)), steps].map((line) =>
      simplified(line, Math.max(0.3, 0.04 * corridor)),
    );
    const path = paths.find((line) => holdsUp(survey, walls, line));
    // A route that is mostly in the open has found a way round the maze.
    const hemmedIn = route.filter((pixel) => clearance[pixel] < 2.5 * half).length > route.length / 3;
    if (hemmedIn && path) return { path, floor: floorOf(inside, clearance, pinch * half * 0.8) };
  }
  return null;
}
