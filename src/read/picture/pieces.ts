import type { Box } from '../border.ts';
import { FULL, type Ink } from './ink.ts';
import type { Pixel } from './placement.ts';

/** Pixels of one value that touch. */
export interface Piece extends Box {
  /** Its place among the pieces, from 1. */
  label: number;
  value: number;
  /** Its stretches along rows: the first pixel of each, and the one after its last. */
  runs: number[];
  /** How many pixels it has. */
  size: number;
  /** The length of its outline, in sides of pixels. */
  rim: number;
}

export interface Pieces {
  pieces: Piece[];
  pieceAt(pixel: number): Piece | undefined;
}

/** Adds the stretches of one value, other than 0, along a row. */
function addRuns(mask: Uint8Array, row: number, width: number, starts: number[], ends: number[]): void {
  for (let at = row, end = row + width; at < end;) {
    const start = at;
    const value = mask[at++];
    while (at < end && mask[at] === value) at++;
    if (value === 0) continue;
    starts.push(start);
    ends.push(at);
  }
}

/** The pieces of everything in a mask that is not 0. Strokes join at their corners, and so floor must not. */
export function piecesOf(mask: Uint8Array, width: number, { corners = true } = {}): Pieces {
  const [starts, ends, rowStarts]: number[][] = [[], [], []];
  for (let row = 0; row < mask.length; row += width) {
    rowStarts.push(starts.length);
    addRuns(mask, row, width, starts, ends);
  }
  rowStarts.push(starts.length);
  // Each run leads to an earlier one of its piece, and so at last to the first.
  const leaders = new Int32Array(starts.length).map((_, run) => run);
  const firstOf = (run: number): number => {
    let at = run;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]];
    return at;
  };
  /** How much of each run lies under one of its own piece. */
  const covered = new Int32Array(starts.length);
  for (let y = 1; y < rowStarts.length - 1; y++) {
    for (let upper = rowStarts[y - 1], run = rowStarts[y]; upper < rowStarts[y] && run < rowStarts[y + 1];) {
      const overlap = Math.min(ends[upper] + width, ends[run]) - Math.max(starts[upper] + width, starts[run]);
      if (overlap > -Number(corners) && mask[starts[upper]] === mask[starts[run]]) {
        covered[run] += overlap;
        leaders[Math.max(firstOf(upper), firstOf(run))] = Math.min(firstOf(upper), firstOf(run));
      }
      if (ends[upper] + width < ends[run]) upper++;
      else run++;
    }
  }
  const [pieces, owners]: Piece[][] = [[], []];
  for (let run = 0; run < starts.length; run++) {
    const length = ends[run] - starts[run];
    const left = starts[run] % width;
    const top = (starts[run] - left) / width;
    if (leaders[run] === run) {
      const [label, value] = [pieces.length + 1, mask[starts[run]]];
      pieces.push({ label, value, runs: [], size: 0, rim: 0, left, top, right: left, bottom: top });
    }
    const piece = leaders[run] === run ? pieces[pieces.length - 1] : owners[leaders[run]];
    owners.push(piece);
    piece.runs.push(starts[run], ends[run]);
    piece.size += length;
    piece.rim += 2 + 2 * (length - covered[run]);
    piece.left = Math.min(piece.left, left);
    piece.right = Math.max(piece.right, left + length - 1);
    piece.bottom = top;
  }
  const pieceAt = (pixel: number): Piece | undefined => {
    const y = Math.floor(pixel / width);
    for (let run = rowStarts[y]; run < rowStarts[y + 1] && starts[run] <= pixel; run++)
      if (pixel < ends[run]) return owners[run];
    return undefined;
  };
  return { pieces, pieceAt };
}

export function centreOf({ left, top, right, bottom }: Box): Pixel {
  return [(left + right + 1) / 2, (top + bottom + 1) / 2];
}

export function covers({ left, top, right, bottom }: Box, [x, y]: Pixel): boolean {
  return x >= left && x <= right + 1 && y >= top && y <= bottom + 1;
}

/** The shorter side and the longer. */
export function sidesOf({ left, top, right, bottom }: Box): [number, number] {
  const [width, height] = [right + 1 - left, bottom + 1 - top];
  return [Math.min(width, height), Math.max(width, height)];
}

/** The width of a piece, if it is made of strokes. */
export function strokeOf({ size, rim }: Piece): number {
  return (2 * size) / rim;
}

export function boxRound(boxes: Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

export function pixelsOf({ runs }: Piece): number[] {
  const pixels: number[] = [];
  for (let at = 0; at < runs.length; at += 2)
    for (let pixel = runs[at]; pixel < runs[at + 1]; pixel++) pixels.push(pixel);
  return pixels;
}

/** The share of a piece's pixels that pass. */
export function shareOf({ runs, size }: Piece, passes: (pixel: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < runs.length; at += 2)
    for (let pixel = runs[at]; pixel < runs[at + 1]; pixel++) if (passes(pixel)) count++;
  return count / size;
}

/** The share of a piece that has at least half a wall's strength. */
export function strongShare({ strength }: Ink, piece: Piece): number {
  return shareOf(piece, (pixel) => strength[pixel] >= FULL / 2);
}

export function paint(mask: Uint8Array | Uint16Array | Int32Array, { runs }: Piece, value: number): void {
  for (let at = 0; at < runs.length; at += 2) mask.fill(value, runs[at], runs[at + 1]);
}

/** 1 wherever a value is at least `least`. */
export function atLeast(values: Uint8Array | Uint16Array, least: number): Uint8Array {
  const mask = new Uint8Array(values.length);
  const below = Math.ceil(least) - 1;
  // The sign bit of the difference, to spare a branch.
  for (let pixel = 0; pixel < mask.length; pixel++) mask[pixel] = (below - values[pixel]) >>> 31;
  return mask;
}

/** Clears a mask wherever another is 0. */
export function keepWithin(mask: Uint8Array, other: Uint8Array): Uint8Array {
  for (let pixel = 0; pixel < mask.length; pixel++) mask[pixel] &= other[pixel];
  return mask;
}

export function inverted(mask: Uint8Array): Uint8Array {
  const other = new Uint8Array(mask.length);
  for (let pixel = 0; pixel < mask.length; pixel++) other[pixel] = mask[pixel] ^ 1;
  return other;
}
