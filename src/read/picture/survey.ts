// What a picture shows when one shade, from one strength up, is taken for wall.
import type { Box } from '../border.ts';
import { clearanceOf } from './clearance.ts';
import { type Ink, middleOf, pixelUnder } from './ink.ts';
import { edgeOf, insideOf } from './outline.ts';
import { atLeast, boxRound, inverted, keepWithin, paint, piecesOf, shareOf } from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import { type Sign, signsOf } from './signs.ts';
import { madeSolid } from './solid.ts';
import { type Walls, wallsOf } from './walls.ts';

export interface Look {
  /** The least strength of a wall. */
  threshold: number;
  /** Whether tints are floor, as a route that is already drawn must be. */
  overTints?: boolean;
  /** Whether to fill cracks and hollows, as in walls of bricks, or walls drawn in outline. */
  solid?: boolean;
}

export interface Survey extends Walls {
  ink: Ink;
  look: Look;
  box: Box;
  inside: Uint8Array;
  /** 1 along the corridors that hang together, without pockets, slits or the hollows of walls. */
  heart: Uint8Array;
  /** From the nearest wall, over any sign. */
  clearance: Uint16Array;
  outline: Pixel[];
  openings: Pixel[];
  signs: Sign[];
  /** How many pixels of its box are neither wall nor floor in colour. */
  tinted: number;
}

/** In clearances of a usual corridor: the ball that finds the outside, and the narrowest opening and passage. */
const [BALL, OPENING, PASSAGE] = [2.6, 0.45, 0.3];
/** In corridors: less wall than this is no maze. */
const LEAST_WALL = 18;
/** A maze has a wall round it, so no more than this share of its outline is open. */
const [MOST_OPEN, MOST_OPENINGS] = [0.16, 7];

/** The floor within the maze that has this much clearance. */
export function floorOf(inside: Uint8Array, clearance: Uint16Array, room: number): Uint8Array {
  return keepWithin(atLeast(clearance, room), inside);
}

function outlined(ink: Ink, walls: Walls, look: Look): Survey | null {
  const { width } = ink;
  const { maze, half, corridor } = walls;
  if (maze.reduce((sum, { rim }) => sum + rim, 0) < LEAST_WALL * corridor) return null;
  const inside = insideOf(ink, maze, Math.round(BALL * half));
  // An arrow or a figure in an opening does not shut it.
  const mask = walls.mask.slice();
  for (const { piece } of walls.loose)
    if (piece.rim < 40 * corridor && shareOf(piece, (pixel) => !inside[pixel]) > 0) paint(mask, piece, 0);
  const edge = edgeOf(ink, inside);
  const signs = signsOf(ink, { ...walls, mask }, inside);
  for (const { piece, apart } of signs) if (piece && apart) paint(mask, piece, 0);
  const bare = mask.slice();
  for (const { piece } of signs) if (piece) paint(bare, piece, 0);
  const clearance = clearanceOf(bare, width);
  const { pieces, pieceAt } = piecesOf(floorOf(inside, clearance, PASSAGE * half), width, { corners: false });
  const total = pieces.reduce((sum, { size }) => sum + size, 0);
  // A notch in the outer wall leads nowhere.
  const isNotch = (pixel: number): boolean =>
    (pieceAt(pixel)?.size ?? Infinity) <= Math.min(total / 8, 12 * corridor ** 2);
  const open = edge.filter((pixel) => clearance[pixel] >= OPENING * half && !isNotch(pixel));
  const most = pieces.reduce((high, { size }) => Math.max(high, size), 0);
  const large = pieces.filter(({ size }) => size > Math.max(total / 4, most / 2));
  if (large.length === 0 || open.length > MOST_OPEN * edge.length) return null;
  const gaps: number[][] = [];
  for (const pixel of open) {
    const isNear = (other: number): boolean => gapBetween(middleOf(ink, pixel), middleOf(ink, other)) < 1.5 * corridor;
    const joined = gaps.filter((gap) => gap.slice(-4 * corridor).some(isNear));
    for (const gap of joined) gaps.splice(gaps.indexOf(gap), 1);
    gaps.push([...joined.flat(), pixel]);
    if (gaps.length > MOST_OPENINGS) return null;
  }
  const openings = gaps.map((gap) =>
    middleOf(
      ink,
      least(gap, (pixel) => -clearance[pixel]),
    ),
  );
  const outline = edge.map((pixel) => middleOf(ink, pixel));
  const heart = new Uint8Array(mask.length);
  for (const piece of large) paint(heart, piece, 1);
  // A fleck of colour on a wall is no end, and nor is a patch beyond the outer one.
  const onFloor = signs.filter(({ at, size }) => {
    const pixel = pixelUnder(ink, at);
    return !isNotch(pixel) && (clearance[pixel] > 0.5 * half || size > 0.4 * corridor);
  });
  const box = boxRound(maze);
  let tinted = 0;
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) if (ink.tint[y * width + x] !== 0) tinted++;
  }
  return { ...walls, tinted, mask, ink, look, box, inside, heart, clearance, outline, openings, signs: onFloor };
}

/** Null where that makes no maze. `near` chooses among several. */
export function surveyOf(ink: Ink, look: Look, near?: Pixel): Survey | null {
  const mask = atLeast(ink.strength, look.threshold);
  if (look.overTints) {
    const tinted = atLeast(ink.tint, 1);
    if (!tinted.includes(1)) return null;
    keepWithin(mask, inverted(tinted));
  }
  const walls = wallsOf(ink, look.solid ? madeSolid(mask, ink.width) : mask, near);
  if (!walls) return null;
  const survey = outlined(ink, walls, look);
  if (survey || walls.frames.length === 0) return survey;
  return outlined(ink, { ...walls, maze: [...walls.maze, ...walls.frames] }, look);
}
