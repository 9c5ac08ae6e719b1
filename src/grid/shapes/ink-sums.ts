import type { Mask } from './ink.ts';

/** A summed-area table: how much ink lies in any box of a mask, in constant time. There is none beyond its edges. */
export class InkSums {
  private readonly sums: Int32Array;
  private readonly width: number = 0;
  private readonly height: number = 0;

  constructor({ width, height, data }: Mask) {
    const stride = width + 1;
    const sums = new Int32Array(stride * (height + 1));
    for (let y = 0; y < height; y++) {
      for (let x = 0, row = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
        row += data[y * width + x];
        sums[at] = sums[at - stride] + row;
      }
    }
    this.sums = sums;
    this.width = width;
    this.height = height;
  }

  /** Where in a row of `sums` a line between pixels lies. */
  private columnAt(x: number): number {
    return Math.max(0, Math.min(this.width, x | 0));
  }

  private rowAt(y: number): number {
    return Math.max(0, Math.min(this.height, y | 0)) * (this.width + 1);
  }

  /** The ink above and left of a point. */
  private upTo(x: number, y: number): number {
    const { sums } = this;
    const left = Math.floor(x);
    const top = Math.floor(y);
    const near = this.columnAt(left);
    const far = this.columnAt(left + 1);
    const upper = this.rowAt(top);
    const lower = this.rowAt(top + 1);
    const above = sums[upper + near] * (left + 1 - x) + sums[upper + far] * (x - left);
    const below = sums[lower + near] * (left + 1 - x) + sums[lower + far] * (x - left);
    return above + (below - above) * (y - top);
  }

  /** The share of ink in the whole pixels that a box touches: exactly 0 or 1 where they are all alike. */
  touched(x: number, y: number, across: number, down: number): number {
    const left = Math.floor(x - across);
    const right = Math.ceil(x + across);
    const top = Math.floor(y - down);
    const bottom = Math.ceil(y + down);
    const { sums } = this;
    const near = this.columnAt(left);
    const far = this.columnAt(right);
    const upper = this.rowAt(top);
    const lower = this.rowAt(bottom);
    const ink = sums[lower + far] - sums[lower + near] - sums[upper + far] + sums[upper + near];
    return ink / ((right - left) * (bottom - top));
  }

  /** The share of ink in the square of a side round a point. */
  within(x: number, y: number, side: number): number {
    const half = side / 2;
    const right = this.upTo(x + half, y + half) - this.upTo(x + half, y - half);
    return (right - this.upTo(x - half, y + half) + this.upTo(x - half, y - half)) / (side * side);
  }
}
