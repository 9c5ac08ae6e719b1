// Places where a picture cannot vouch that there is no wall.
import { FULL, type Ink, pixelUnder } from './ink.ts';
import { centreOf, covers, type Piece, strokeOf, strongShare } from './pieces.ts';
import type { Pixel } from './placement.ts';
import { along } from './polyline.ts';
import type { Survey } from './survey.ts';

/** Glare leaves no more than this share of the way from the usual floor to white. */
const DAZZLING = 0.25;
/** A line may be a wall if it is this strong beside the walls round it. */
const WALL_LIKE = 0.5;
/** At least this share of a wall that can be trusted has half the full strength. */
const LEAST_STRONG = 0.25;

function strongestRound(ink: Ink, [x, y]: Pixel, reach: number): number {
  let strongest = 0;
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++)
      strongest = Math.max(strongest, ink.strength[pixelUnder(ink, [x + across, y + down])] ?? 0);
  }
  return strongest;
}

/** Whether a path runs through glare that has washed out the walls. Paper that is merely bright keeps them strong. */
export function crossesGlare(ink: Ink, path: Pixel[], corridor: number): boolean {
  const { tone, floor, crisp, shade } = ink;
  if (crisp || shade === 'light' || floor > 240) return false;
  return along(path, corridor / 2).some(
    (point) =>
      255 - tone[pixelUnder(ink, point)] < DAZZLING * (255 - floor) &&
      strongestRound(ink, point, Math.ceil(0.75 * corridor)) < 0.9 * FULL,
  );
}

/** Whether a path crosses ink that was too faint to count as wall, but where the walls are hardly stronger. */
export function crossesFadedWall(ink: Ink, path: Pixel[], corridor: number, threshold: number): boolean {
  return along(path, 1).some((point) => {
    const pixel = pixelUnder(ink, point);
    const strength = ink.strength[pixel];
    if (strength < FULL / 5 || strength >= threshold || ink.tint[pixel] !== 0) return false;
    return strength > WALL_LIKE * strongestRound(ink, point, Math.ceil(0.75 * corridor));
  });
}

/** Whether the walls barely count, as beside a book's dark spine, so that a gap in them may be only a fainter stretch. */
export function hasFaintWalls({ ink, maze }: Survey): boolean {
  return strongShare(ink, maze[0]) < LEAST_STRONG;
}

/** Whether far more wall lies close round the supposed maze than in it, as when ruled lines part a maze into blocks. */
export function isFragment({ ink, maze, loose, box, corridor, stroke }: Survey): boolean {
  const by = 2 * corridor;
  const near = { left: box.left - by, top: box.top - by, right: box.right + by, bottom: box.bottom + by };
  const isLikeWall = (piece: Piece): boolean => strokeOf(piece) > stroke / 2 && strongShare(ink, piece) > 0.5;
  const round = loose.map(({ piece }) => piece).filter((piece) => covers(near, centreOf(piece)) && isLikeWall(piece));
  const rimOf = (pieces: Piece[]): number => pieces.reduce((sum, { rim }) => sum + rim, 0);
  return rimOf(round) > 2 * rimOf(maze);
}
