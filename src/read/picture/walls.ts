// Which of a picture's strokes are the maze: its longest piece, and those that line a corridor with it.
import { areaOf, overlaps } from '../border.ts';
import { MOST_LABELS, nearestOf, STEP } from './clearance.ts';
import { FULL, type Ink } from './ink.ts';
import { centreOf, type Piece, paint, piecesOf, shareOf, sidesOf, strokeOf, strongShare } from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import { holds, isBorder, isPlain, isStraight, widestGap } from './shapes.ts';

export interface Walls {
  /** Every stroke, the maze's or not. */
  mask: Uint8Array;
  maze: Piece[];
  /** Plain rings and long lines beside the maze: a page's border or rule, or an outer wall that nothing touches. */
  frames: Piece[];
  /** The rest, each with the share of its outline that lines a corridor. */
  loose: { piece: Piece; lining: number }[];
  /** The usual clearance in the middle of a corridor. */
  half: number;
  /** In pixels. */
  corridor: number;
  stroke: number;
  /** Whether the picture holds a second maze. */
  rival: boolean;
}

/** In a maze, at least this share of the gaps between walls are of about one width. */
const REGULAR = 0.5;
const isUsual = (clearance: number, half: number): boolean => clearance > 0.6 * half && clearance < 1.6 * half + STEP;

/** The usual clearance along the middle of the gaps beside a piece, or 0 if there is no usual one. */
function usualClearance(clearance: Uint16Array, owners: Int32Array, width: number, piece: Piece): number {
  const counts = new Int32Array(STEP * sidesOf(piece)[1]);
  for (let y = piece.top + 1; y < piece.bottom; y++) {
    for (let pixel = y * width + piece.left + 1, end = y * width + piece.right; pixel < end; pixel++) {
      const here = clearance[pixel];
      if (here === 0 || owners[pixel] !== piece.label) continue;
      const across = 2 * here - clearance[pixel - 1] - clearance[pixel + 1];
      const down = 2 * here - clearance[pixel - width] - clearance[pixel + width];
      // A ridge that runs into a corner is blunter than one between two walls.
      const isRidge =
        (across >= STEP && here >= clearance[pixel - 1] && here >= clearance[pixel + 1]) ||
        (down >= STEP && here >= clearance[pixel - width] && here >= clearance[pixel + width]);
      if (isRidge) counts[here]++;
    }
  }
  // Wider gaps weigh more, or the flecks within a scribbled wall would outnumber its corridors.
  const sums = [0];
  for (const [value, count] of counts.entries()) sums.push(sums[value] + count * Math.sqrt(value));
  const between = (low: number, high: number): number =>
    sums[Math.min(counts.length, Math.ceil(high) + 1)] - sums[Math.floor(low)];
  const peak = least([...counts.keys()], (value) => -between(0.75 * value, 1.3 * value));
  let half = Math.floor(0.75 * peak);
  while (between(0.75 * peak, half) < between(0.75 * peak, 1.3 * peak) / 2) half++;
  return between(0.6 * half, 1.6 * half + STEP) > REGULAR * between(0.3 * half, 6 * half) ? half : 0;
}

/** For each piece, the length of corridor that it shares with each other one. */
function sharedCorridors(
  clearance: Uint16Array,
  owners: Int32Array,
  width: number,
  half: number,
): Map<number, number>[] {
  const shared: Map<number, number>[] = [];
  const add = (one: number, other: number): void => {
    shared[one] ??= new Map();
    shared[one].set(other, (shared[one].get(other) ?? 0) + 1);
  };
  for (let pixel = width; pixel < owners.length; pixel++) {
    const owner = owners[pixel];
    const other = owners[pixel - width] !== owner ? owners[pixel - width] : owners[pixel - 1];
    if (other === owner || !isUsual(clearance[pixel], half) || pixel % width === 0) continue;
    add(owner, other);
    add(other, owner);
  }
  return shared;
}

/** `near` chooses among several mazes. Null where nothing looks like one. */
export function wallsOf(ink: Ink, mask: Uint8Array, near?: Pixel): Walls | null {
  const { width, height, strength } = ink;
  const all = piecesOf(mask, width).pieces;
  const isSpeck = (piece: Piece): boolean => piece.size < mask.length / 40_000 && strongShare(ink, piece) === 0;
  for (const speck of all.filter(isSpeck)) paint(mask, speck, 0);
  const pieces = all.filter((piece) => !isSpeck(piece));
  if (pieces.length === 0 || all.length > MOST_LABELS) return null;
  const isTable = ({ left, top, right, bottom }: Piece): boolean =>
    !ink.crisp && (left === 0 || top === 0 || right === width - 1 || bottom === height - 1);
  // Watermarks are long but faint, a frame has no turns, and the grain of a table runs off the picture.
  const strong = all.map((piece) => shareOf(piece, (at) => strength[at] > 0.6 * FULL));
  const weights = all.map(
    (piece, at) => (piece.rim * strong[at]) / (isBorder(piece, width) ? 12 : 1) / (isTable(piece) ? 12 : 1),
  );
  const weightOf = ({ label }: Piece): number => weights[label - 1];
  const longest = least(pieces, (piece) => -weightOf(piece));
  const large = pieces.filter((piece) => weightOf(piece) >= 0.3 * weightOf(longest));
  const nearest = near && least(large, (piece) => gapBetween(centreOf(piece), near) / sidesOf(piece)[1]);
  const main = nearest && !overlaps(nearest, longest) ? nearest : longest;

  // Faint dashes, as of ruled paper, must not come between two walls.
  const isDash = (piece: Piece): boolean =>
    !ink.crisp && strong[piece.label - 1] < 0.02 && sidesOf(piece)[1] < sidesOf(main)[1] / 4;
  const { clearance, owners } = nearestOf(
    pieces.filter((piece) => !isDash(piece)),
    width,
    height,
  );
  const half = usualClearance(clearance, owners, width, main);
  const [corridor, stroke] = [(2 * half) / STEP - 0.5, strokeOf(main)];
  if (half === 0 || stroke > 4 * corridor) return null;
  const shared = sharedCorridors(clearance, owners, width, half);
  const [maze, frames] = [new Set([main]), new Set<Piece>()];
  const lengths = new Map<Piece, number>();
  for (const member of maze) {
    for (const [label, length] of shared[member.label] ?? []) {
      const piece = all[label - 1];
      const total = (lengths.get(piece) ?? 0) + length;
      lengths.set(piece, total);
      // In a grainy photo, thousands of pieces may lie beside one vast one.
      if (maze.has(piece) || frames.has(piece)) continue;
      const isSolid = strokeOf(piece) > Math.max(2.5 * stroke, corridor / 4);
      const isStray = sidesOf(piece)[1] < 1.8 * corridor || (isTable(piece) && !isTable(main));
      const lines =
        weightOf(piece) >= 0.1 * weightOf(main)
          ? total >= corridor
          : total >= 2 * corridor && (total >= 0.3 * piece.rim || (isPlain(piece) && total > 6 * corridor));
      // An outer wall runs close round the maze, where a page's border only comes near it here and there.
      const isAloof = holds(piece, main) && total < sidesOf(main)[0] + sidesOf(main)[1];
      if (!lines || isSolid || isStray || isAloof) continue;
      const isRule = sidesOf(piece)[1] > 0.6 * sidesOf(main)[1] && isStraight(piece, width);
      const gap = holds(piece, main) && isPlain(piece) ? widestGap(piece, width) / corridor : 1;
      const isFrame = gap < 0.4 || gap > 3;
      (isRule || isFrame ? frames : maze).add(piece);
    }
  }
  const rest = pieces.filter((piece) => !maze.has(piece) && !frames.has(piece));
  const loose = rest.map((piece) => ({ piece, lining: (lengths.get(piece) ?? 0) / piece.rim }));
  const isRival = (piece: Piece): boolean =>
    large.includes(piece) &&
    !isPlain(piece) &&
    !holds(piece, main) &&
    !holds(main, piece) &&
    areaOf(piece) > areaOf(main) / 4;
  return { mask, maze: [...maze], frames: [...frames], loose, half, corridor, stroke, rival: rest.some(isRival) };
}
