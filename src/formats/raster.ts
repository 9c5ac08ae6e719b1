export type Depth = 1 | 2 | 4;

/** A picture of a few colours, packed as PNG packs them. It holds sizes that no canvas can. */
export class Raster {
  readonly data: Uint8Array;
  private readonly stride: number;

  constructor(
    readonly width: number,
    readonly height: number,
    /** Bits a pixel. */
    readonly depth: Depth,
  ) {
    this.stride = Math.ceil((width * depth) / 8);
    this.data = new Uint8Array(this.stride * height);
  }

  at(x: number, y: number): number {
    const { depth } = this;
    return (this.data[y * this.stride + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
  }

  /** Sets the pixels from `left,top` up to but not including `right,bottom`, a byte at a time. */
  fill(left: number, top: number, right: number, bottom: number, ink: number): void {
    const { data, depth, stride } = this;
    const firstBit = Math.max(0, left) * depth;
    const lastBit = Math.min(this.width, right) * depth - 1;
    const pattern = ink * (depth === 1 ? 0xff : depth === 2 ? 0x55 : 0x11);
    const end = Math.min(this.height, bottom) * stride;
    for (let bit = firstBit; bit <= lastBit; bit = (bit | 7) + 1) {
      const mask = (0xff >> (bit & 7)) & (0xff << Math.max(0, (bit | 7) - lastBit));
      for (let at = Math.max(0, top) * stride + (bit >> 3); at < end; at += stride) {
        data[at] = (data[at] & ~mask) | (pattern & mask);
      }
    }
  }
}
