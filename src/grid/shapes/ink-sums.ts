import type { Mask } from './ink.ts';

/** A summed-area table: how much ink lies in any box of a mask, in constant time. There is none beyond its edges. */
export class InkSums {
  private readonly sums: Int32Array;
  private readonly stride: number;

  constructor(private readonly ink: Mask) {
    const { width, height, data } = ink;
    const stride = width + 1;
    const sums = new Int32Array(stride * (height + 1));
    for (let y = 0; y < height; y++) {
      for (let x = 0, row = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
        row += data[y * width + x];
        sums[at] = sums[at - stride] + row;
      }
    }
    this.sums = sums;
    this.stride = stride;
  }

  /** The ink above and left of a corner between pixels. */
  private upTo(x: number, y: number): number {
    const { width, height } = this.ink;
    return x > 0 && y > 0 ? this.sums[Math.min(y, height) * this.stride + Math.min(x, width)] : 0;
  }

  private upToPoint(x: number, y: number): number {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const above = this.upTo(left, top) * (left + 1 - x) + this.upTo(left + 1, top) * (x - left);
    const below = this.upTo(left, top + 1) * (left + 1 - x) + this.upTo(left + 1, top + 1) * (x - left);
    return above + (below - above) * (y - top);
  }

  /** The share of ink in the whole pixels that a box touches: exactly 0 or 1 where they are all alike. */
  touched(x: number, y: number, across: number, down: number): number {
    const left = Math.floor(x - across);
    const right = Math.ceil(x + across);
    const top = Math.floor(y - down);
    const bottom = Math.ceil(y + down);
    const ink = this.upTo(right, bottom) - this.upTo(left, bottom) - this.upTo(right, top) + this.upTo(left, top);
    return ink / ((right - left) * (bottom - top));
  }

  /** The share of ink in the square of a side round a point. */
  within(x: number, y: number, side: number): number {
    const half = side / 2;
    const right = this.upToPoint(x + half, y + half) - this.upToPoint(x + half, y - half);
    return (right - this.upToPoint(x - half, y + half) + this.upToPoint(x - half, y - half)) / (side * side);
  }
}
