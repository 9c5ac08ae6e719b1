import { given } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { onScale, unboundedDifficulty, wholeEffort } from '../solve/difficulty.ts';
import { generateError } from './errors.ts';

/** The search stops at the first maze this near its target, and settles for one within `ALLOWED_MISS`. */
const GOOD_MISS = 0.2;
const ALLOWED_MISS = 0.5;
const MOST_ATTEMPTS = 400;
/** The search also gives up after making this many cells. */
const CELL_BUDGET = 12_000_000;
/** This many mazes of one size show how widely they vary. */
const FAIR_SAMPLE = 40;
const LARGEST_SIDE = 1000;

interface Search {
  /** With it, the search also steers `side`; without, `make` keeps to a size of its own. */
  smallestSide?: number;
  goodMiss?: number;
  /** A level costs many mazes to make, so it gets no more than a fair sample. */
  makesLevels: boolean;
}

/** Makes mazes until one has the target difficulty. `make` must give another maze for each `attempt`. */
export function fitDifficulty(
  target: number,
  make: (attempt: number, side: number) => Maze,
  { smallestSide, goodMiss = GOOD_MISS, makesLevels }: Search,
): Maze {
  const found: number[] = [];
  let best: Maze | undefined;
  let leastMiss = ALLOWED_MISS + 1e-9;
  let [lowest, highest] = [Infinity, -Infinity];
  let side = 4 + (target * target * target) / 16;
  for (let cells = 0; found.length < MOST_ATTEMPTS && cells < CELL_BUDGET && leastMiss > goodMiss;) {
    side = Math.min(LARGEST_SIDE, Math.max(smallestSide ?? 1, side));
    const maze = make(found.length, Math.round(side));
    const difficulty = unboundedDifficulty(wholeEffort(maze) ?? 0);
    // The scale stops at 10, so any huge maze would match it; a search for the size must not stray up there.
    const miss = Math.abs((smallestSide && difficulty > 10 ? difficulty : onScale(difficulty)) - target);
    if (miss < leastMiss) [best, leastMiss] = [maze, miss];
    found.push(onScale(difficulty));
    cells += maze.grid.size;
    [lowest, highest] = [Math.min(lowest, difficulty), Math.max(highest, difficulty)];
    const outOfReach = Math.max(lowest - target, target - highest) > ALLOWED_MISS + (highest - lowest) / 2;
    const sizeIsStuck = side === (smallestSide ?? side);
    if (found.length >= FAIR_SAMPLE && (makesLevels || (sizeIsStuck && !best && outOfReach))) break;
    // Mazes of one size differ by a step or so, so each moves the size only part of the way.
    side *= 1 + Math.max(-2, Math.min(3, target - difficulty)) / 6;
  }
  if (best) return best;
  // Rare extremes are left out, so that the range holds for another seed too.
  found.sort((a, b) => a - b);
  const rare = Math.floor(found.length / 20);
  const [least, most] = [found[rare], found[found.length - 1 - rare]];
  const asked = given('difficulty', target);
  if (!smallestSide) throw generateError('difficulty-beyond-size', { ...asked, least, most });
  throw generateError('difficulty-beyond-options', { ...asked, nearest: onScale(target > least ? highest : lowest) });
}
