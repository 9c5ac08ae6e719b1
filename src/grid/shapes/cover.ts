import type { Layout } from '../layout.ts';
import type { Mask } from './ink.ts';

/** Cells of a row are tried this many at a time; on any grid they lie within this distance of the middle one. */
const RUN = 16;
/** Just under a half, so that rounding cannot make a symmetrical shape lopsided. */
const HALF = 0.499;

/** Gives the share of ink in the square that reaches `reach` pixels from a point, from a summed-area table. */
function inkShare({ width, height, data }: Mask): (x: number, y: number, reach: number) => number {
  const stride = width + 2;
  const sums = new Int32Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
      row += data[y * width + x];
      sums[at] = sums[at - stride] + row;
    }
  }
  const upTo = (anyX: number, anyY: number): number => {
    const x = anyX < 0 ? 0 : anyX > width ? width : anyX;
    const y = anyY < 0 ? 0 : anyY > height ? height : anyY;
    const at = (y | 0) * stride + (x | 0);
    const across = x - (x | 0);
    const above = sums[at] + (sums[at + 1] - sums[at]) * across;
    return above + (sums[at + stride] + (sums[at + stride + 1] - sums[at + stride]) * across - above) * (y - (y | 0));
  };
  return (x, y, reach) =>
    (upTo(x + reach, y + reach) -
      upTo(x - reach, y + reach) -
      upTo(x + reach, y - reach) +
      upTo(x - reach, y - reach)) /
    (4 * reach * reach);
}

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
  const share = inkShare(ink);
  const near = (cell: number, reach: number, across = 0, down = 0): number =>
    share(
      (layout.centreX(cell) + across - planeWidth / 2) * scale + ink.width / 2,
      (layout.centreY(cell) + down - planeHeight / 2) * scale + ink.height / 2,
      reach * scale,
    );
  const covers = (cell: number): boolean => {
    const here = near(cell, 0.5);
    // Less than a hairline across a third of the cell is a speck.
    if (here > HALF || !keepsStrokes || here * Math.max(scale, 1) < 0.3) return here > HALF;
    const block = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((at) => near(cell, 0.5, (at % 3) - 1, Math.floor(at / 3) - 1));
    const peaks = (one: number, other: number): boolean =>
      here > Math.max(one, other) - 1e-9 && here > 0.7 * (one + other);
    // A thin stroke is darker than what lies on both sides of it, and is not the fringe of a thick one.
    return Math.max(...block) < HALF && (peaks(block[3], block[5]) || peaks(block[1], block[7]));
  };
  const inside = new Uint8Array(size);
  for (let row = 0, cell = 0; cell < size; row++) {
    cell = layout.cellAt(0, row);
    const rowEnd = rings ? (row + 1 < layout.width ? layout.cellAt(0, row + 1) : size) : cell + layout.width;
    while (cell < rowEnd) {
      const end = Math.min(rowEnd, cell + RUN);
      const around = near((cell + end - 1) >> 1, RUN);
      if (around > 1 - 1e-9) inside.fill(1, cell, end);
      else if (around > 1e-9) for (; cell < end; cell++) inside[cell] = +covers(cell);
      cell = end;
    }
  }
  return inside;
}
