import type { Layout } from '../layout.ts';
import type { Mask } from './ink.ts';
import { InkSums } from './ink-sums.ts';

/** Just under a half, so that rounding cannot make a symmetrical shape lopsided. */
const HALF = 0.499;
/** Half a cell's square, and the zigzag of a row of triangles. */
const CELL_REACH = 1;
/** A run of n cells on a ring of radius r strays at most this times n² / r from the line between its ends. */
const RING_BEND = 0.5;

/** How far the ink reaches from the middle of its mask, in pixels. */
function inkRadius({ width, height, data }: Mask): number {
  let farthest = 0;
  for (let y = 0; y < height; y++) {
    let x = 0;
    while (x < width / 2 && !data[y * width + x] && !data[y * width + width - 1 - x]) x++;
    const [across, down] = [width / 2 - x, Math.abs(y + 0.5 - height / 2)];
    if (across > 0) farthest = Math.max(farthest, across * across + down * down);
  }
  return Math.sqrt(farthest);
}

/**
 * Lays ink over a layout, centred and as large as fits: 1 for each cell that it half fills,
 * and with `keepsStrokes` for each that holds a stroke too thin to do so.
 */
export function coveredCells(layout: Layout, ink: Mask, keepsStrokes: boolean): Uint8Array {
  const { planeWidth, planeHeight, size } = layout;
  const rings = layout.kind === 'polar';
  /** Pixels to a cell. */
  const scale = rings ? inkRadius(ink) / layout.width : Math.max(ink.width / planeWidth, ink.height / planeHeight);
  const sums = new InkSums(ink);
  const pixelX = (cell: number): number => (layout.centreX(cell) - planeWidth / 2) * scale + ink.width / 2;
  const pixelY = (cell: number): number => (layout.centreY(cell) - planeHeight / 2) * scale + ink.height / 2;
  const covers = (x: number, y: number): boolean => {
    const here = sums.within(x, y, scale);
    // Less than a hairline across a third of the cell is a speck.
    if (here > HALF || !keepsStrokes || here * Math.max(scale, 1) < 0.3) return here > HALF;
    // A thin stroke is not the fringe of a thick one, and is darker than what lies on both sides of it.
    const block: number[] = [];
    for (let at = 0; at < 9; at++) {
      block[at] = sums.within(x + ((at % 3) - 1) * scale, y + (Math.floor(at / 3) - 1) * scale, scale);
      if (block[at] > HALF) return false;
    }
    const peaks = (one: number, other: number): boolean =>
      here > Math.max(one, other) - 1e-9 && here > 0.7 * (one + other);
    return peaks(block[3], block[5]) || peaks(block[1], block[7]);
  };
  const inside = new Uint8Array(size);
  /** Halves a run of one row's cells until each part lies all in ink or all out of it, so only edges cost much. */
  const sample = (first: number, last: number, bend: number, x: number, y: number, toX: number, toY: number): void => {
    const reach = scale * (CELL_REACH + bend * (last - first) * (last - first));
    const share = sums.touched(
      (x + toX) / 2,
      (y + toY) / 2,
      Math.abs(toX - x) / 2 + reach,
      Math.abs(toY - y) / 2 + reach,
    );
    if (share === 1) inside.fill(1, first, last + 1);
    if (share === 0 || share === 1) return;
    if (last - first > 1) {
      const middle = (first + last) >> 1;
      const middleX = pixelX(middle);
      const middleY = pixelY(middle);
      sample(first, middle, bend, x, y, middleX, middleY);
      sample(middle, last, bend, middleX, middleY, toX, toY);
    } else inside[first] = +covers(x, y);
  };
  for (let row = 0, last = -1; last < size - 1; row++) {
    const first = layout.cellAt(0, row);
    last = (rings ? (row + 1 < layout.width ? layout.cellAt(0, row + 1) : size) : first + layout.width) - 1;
    sample(first, last, rings ? RING_BEND / (row + 0.5) : 0, pixelX(first), pixelY(first), pixelX(last), pixelY(last));
    inside[last] = +covers(pixelX(last), pixelY(last));
  }
  return inside;
}
