import { type Grid, lowestSide } from '../grid/grid.ts';
import type { Random } from '../maze/random.ts';

/** Every count of sides from 1 to 6 divides this, so each side of a set fills an equal share of its row. */
const CHOICES = 60;
const PICKS = new Uint8Array(64 * 64);
for (let sides = 1; sides < 64; sides++) {
  for (let choice = 0, rest = 0; choice < CHOICES; choice++) {
    rest = rest & (rest - 1) || sides;
    PICKS[sides * 64 + choice] = lowestSide(rest);
  }
}

/** One of a set of sides, chosen by the top 24 of 32 random bits. A table, because a branch here would be a coin toss. */
export function pickSide(sides: number, bits: number): number {
  return PICKS[(sides << 6) | (((bits >>> 8) * CHOICES) >> 24)];
}

/** A random cell of those that exist. */
export function pickCell(grid: Grid, random: Random): number {
  let cell = random.below(grid.size);
  while (!grid.has(cell)) cell = (cell + 1) % grid.size;
  return cell;
}

/** 32 random bits for each value of a counter that starts from `random.next()`. Hot loops keep it in a register. */
export function scramble(counter: number): number {
  const spread = Math.imul(counter, 0x9e3779b1);
  const mixed = Math.imul(spread ^ (spread >>> 16), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
}

/** A whole number below `limit`, from 32 random bits. */
export function pickBelow(limit: number, bits: number): number {
  // Worked out even when unused, or the first large limit would throw away the caller's optimised code.
  const ofMany = ((bits >>> 1) * 2 ** -31 * limit) | 0;
  return limit < 256 ? Math.imul(bits >>> 8, limit) >>> 24 : ofMany;
}
