import { hashText } from './hash.ts';

/** Seeded randomness (sfc32): integer arithmetic only, so a seed gives the same numbers on every platform. */
export class Random {
  /** A typed array, because browsers box fields that hold more than 31 bits. */
  private readonly state: Int32Array;

  constructor(seed: string | number) {
    this.state = Int32Array.from([0, 1, 2, 3], (salt) => hashText(String(seed), salt));
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    state[3]++;
    return result;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  pick<Value>(values: ArrayLike<Value>): Value {
    return values[this.below(values.length)];
  }

  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const value = list[last];
      list[last] = list[other];
      list[other] = value;
    }
    return list;
  }
}

/** A short seed for a caller who gave none. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 12);
}
