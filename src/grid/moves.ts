import type { Grid } from './grid.ts';

/**
 * A grid's `steps` and `backs` in one table, for hot loops, where each array touched has a price:
 * an entry shifted right by 3 is the step, and its low 3 bits are the side back.
 */
export function movesOf({ steps, backs }: Grid): Int32Array {
  const moves = new Int32Array(steps.length);
  for (let index = 0; index < moves.length; index++) moves[index] = (steps[index] << 3) | backs[index];
  return moves;
}
