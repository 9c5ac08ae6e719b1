import { MazeError } from './error.ts';

/** The URL-safe base64 alphabet. Each character holds six bits, the first in its lowest place. */
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGIT_CODES = Uint8Array.from(DIGITS, (digit) => digit.charCodeAt(0));
const DIGIT_VALUES = new Uint8Array(128);
DIGIT_CODES.forEach((code, value) => {
  DIGIT_VALUES[code] = value;
});

export function damagedCode(cause: string): MazeError {
  return new MazeError('damaged-code', `this maze code is damaged: ${cause}`);
}

/** Packs bits straight into the characters of a maze code. */
export class BitWriter {
  private codes = new Uint8Array(64);
  private length = 0;
  private pending = 0;
  private pendingCount = 0;

  /** Writes the low `count` bits of `value`, 24 at most. */
  bits(value: number, count: number): void {
    this.pending |= value << this.pendingCount;
    for (this.pendingCount += count; this.pendingCount >= 6; this.pendingCount -= 6) {
      if (this.length === this.codes.length) {
        const larger = new Uint8Array(this.length * 2);
        larger.set(this.codes);
        this.codes = larger;
      }
      this.codes[this.length++] = DIGIT_CODES[this.pending & 63];
      this.pending >>= 6;
    }
  }

  /** A whole number, in groups of `groupBits` bits, lowest first, each followed by a bit that says "more". */
  number(value: number, groupBits = 5): void {
    for (let rest = value, more = true; more; ) {
      const group = rest & ((1 << groupBits) - 1);
      rest >>>= groupBits;
      more = rest > 0;
      this.bits(more ? group | (1 << groupBits) : group, groupBits + 1);
    }
  }

  /** Pads the last character with zeros. */
  finish(): string {
    if (this.pendingCount > 0) this.bits(0, 6 - this.pendingCount);
    return new TextDecoder().decode(this.codes.subarray(0, this.length));
  }
}

export class BitReader {
  private pending = 0;
  private pendingCount = 0;

  constructor(
    private readonly text: string,
    /** The next character to read. */
    public position = 0,
    private readonly end = text.length,
  ) {}

  get bitsLeft(): number {
    return (this.end - this.position) * 6 + this.pendingCount;
  }

  bits(count: number): number {
    for (; this.pendingCount < count; this.pendingCount += 6) {
      if (this.position >= this.end) throw damagedCode('it is cut off; copy the whole code or link');
      this.pending |= DIGIT_VALUES[this.text.charCodeAt(this.position++)] << this.pendingCount;
    }
    const value = this.pending & ((1 << count) - 1);
    this.pending >>= count;
    this.pendingCount -= count;
    return value;
  }

  number(groupBits = 5): number {
    for (let value = 0, scale = 1; scale < 2 ** 31; scale *= 1 << groupBits) {
      value += this.bits(groupBits) * scale;
      if (this.bits(1) === 0 && value < 2 ** 31) return value;
    }
    throw damagedCode('it holds an impossible number');
  }
}
