import type { Random } from '../maze/random.ts';

/** Visits every number below `size`, some more than once, in ever denser sweeps: a shuffle that reads memory in order. */
export function scatter(size: number, random: Random, visit: (cell: number) => void): void {
  for (let gap = 1 << 16; gap > 1; gap >>= 2) {
    for (let cell = random.below(gap); cell < size; cell += 1 + random.below(2 * gap)) visit(cell);
  }
  for (let cell = 0; cell < size; cell++) visit(cell);
}
