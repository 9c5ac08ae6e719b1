// How far each pixel is from the nearest of some others, by two sweeps in whole numbers.
import { type Piece, paint } from './pieces.ts';

/** A step to the side counts this much, and one to a corner `SLANT`. */
export const STEP = 5;
export const SLANT = 7;
export const FAR = 30_000;
/** A distance may carry a piece's label in this many low bits, and then goes no higher than `FAR_LABELLED`. */
const [LABEL_BITS, FAR_LABELLED] = [19, 4000];
export const MOST_LABELS = (1 << LABEL_BITS) - 1;

type Distances = Uint16Array | Int32Array;

/** `Math.min` would branch, and a picture is too irregular for a processor to foresee which way. */
const lesser = (a: number, b: number): number => (b + ((a - b) & ((a - b) >> 31))) | 0;

/** Lowers one row by the row that is `back` pixels before it, going the `way` of the sweep. */
function sweepRow(distances: Distances, first: number, last: number, way: number, back: number, shift: number): void {
  const step = STEP << shift;
  const slant = SLANT << shift;
  // The neighbours that are done are carried along, so that each step reads only one more.
  let beside = distances[first];
  let above = distances[first - back];
  let behind = above;
  for (let pixel = first; pixel !== last; pixel = (pixel + way) | 0) {
    const ahead = distances[(pixel - back + way) | 0];
    const byRow = lesser(lesser(distances[pixel], (above + step) | 0), (lesser(behind, ahead) + slant) | 0);
    distances[pixel] = beside = lesser(byRow, (beside + step) | 0);
    behind = above;
    above = ahead;
  }
  distances[last] = lesser(lesser(distances[last], (behind + slant) | 0), (lesser(above, beside) + step) | 0);
}

/** Spreads the distances that are already there, in place. */
export function sweep(distances: Distances, width: number, shift = 0): void {
  const { length } = distances;
  // The first row has none before it, and is lowered by itself.
  for (let first = 0; first < length; first += width)
    sweepRow(distances, first, first + width - 1, 1, first > 0 ? width : 0, shift);
  for (let first = length - 1; first >= 0; first -= width)
    sweepRow(distances, first, first - width + 1, -1, first < length - 1 ? -width : 0, shift);
}

/** The distance to the nearest 1 of a mask. */
export function clearanceOf(mask: Uint8Array, width: number): Uint16Array {
  const distances = new Uint16Array(mask.length);
  for (let pixel = 0; pixel < mask.length; pixel++) distances[pixel] = (mask[pixel] - 1) & FAR;
  sweep(distances, width);
  return distances;
}

/** For each pixel, the distance to the nearest of some pieces, and the label of that piece. */
export function nearestOf(
  pieces: Piece[],
  width: number,
  height: number,
): { clearance: Uint16Array; owners: Int32Array } {
  const owners = new Int32Array(width * height).fill(FAR_LABELLED << LABEL_BITS);
  for (const piece of pieces) paint(owners, piece, piece.label);
  sweep(owners, width, LABEL_BITS);
  const clearance = new Uint16Array(owners.length);
  for (let pixel = 0; pixel < owners.length; pixel++) {
    clearance[pixel] = owners[pixel] >> LABEL_BITS;
    owners[pixel] &= MOST_LABELS;
  }
  return { clearance, owners };
}

/** The pixel of the mask from which a pixel's distance was measured. */
export function sourceOf(distances: Uint16Array, width: number, pixel: number): number {
  let at = pixel;
  while (distances[at] > 0) {
    const [x, from] = [at % width, at];
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const next = from + down * width + across;
        const leads = distances[next] + (across && down ? SLANT : STEP) === distances[from];
        if (leads && x + across >= 0 && x + across < width) at = next;
      }
    }
    if (at === from) break;
  }
  return at;
}
