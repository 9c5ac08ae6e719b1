// A hot loop runs in short calls. The compiler then optimises its function once, early in the first maze; a long loop
// is compiled once more for each tier, to be entered in mid-run.
import type { Random } from '../maze/random.ts';

/** The turns of a loop in one call. */
export const BATCH = 128;
/** Seeds depend on this, and `BATCH` must divide it. */
const TURNS_A_DRAW = 1024;

/** Gives where the counter for `scramble` starts in each batch. */
export function batchCounters(random: Random): () => number {
  let [turn, drawn] = [-BATCH, 0];
  return () => {
    turn = (turn + BATCH) % TURNS_A_DRAW;
    if (turn === 0) drawn = random.next();
    return (drawn + turn) | 0;
  };
}
