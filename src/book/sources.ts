// Where a set's mazes of one kind come from: a size that was given, or a search for each difficulty.
import { footprintOf } from '../formats/writer.ts';
import { checkOptions } from '../generate/check-options.ts';
import { fitDifficulty } from '../generate/fit-difficulty.ts';
import { generate } from '../generate/generate.ts';
import { asksForLevel } from '../generate/level/options.ts';
import type { GenerateOptions } from '../generate/options.ts';
import { type Given, given, MazeError } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { firstSlot, hasRoom, stageOf } from './boxes.ts';
import { bookError } from './errors.ts';
import { type Maker, makerFor } from './maker.ts';
import { hasOwnSize, type Recipe, rangeOf } from './recipe.ts';

interface Wanted {
  seed: string;
  /** How far it lies from the set's easiest maze to its hardest. */
  share: number;
  /** Its place in the book, and how many have been turned down for that place. */
  turn: number;
  tries: number;
}

export type Source = (wanted: Wanted) => Maze;

/** Mazes are sorted by their true difficulty afterwards, and print it as whole pips. */
const NEAR_ENOUGH = 0.35;
/** The difficulty below which puzzles may run short, and the repeats that show they have. */
const [SMALL_PUZZLES, TRIES_FOR_A_PUZZLE] = [5, 4];

export function checkRoom(maze: Maze, recipe: Recipe, culprit: Given): Maze {
  if (hasRoom(stageOf(firstSlot(recipe), recipe).maze, footprintOf(maze), recipe)) return maze;
  throw bookError('no-room-for-pencil', culprit);
}

function ofGivenSize(recipe: Recipe, kind: GenerateOptions): Source {
  const layout = checkOptions(kind);
  const size = given('size', `${layout.width}x${layout.height}`);
  if (
    !kind.reveal &&
    !hasRoom(stageOf(firstSlot(recipe), recipe).maze, { layout, woven: Boolean(kind.weave) }, recipe)
  ) {
    throw bookError('no-room-for-pencil', size);
  }
  return ({ seed, share }) => {
    const [first, last] = rangeOf(recipe);
    const difficulty = recipe.difficulty && first + (last - first) * share;
    return checkRoom(generate({ ...kind, seed, difficulty }), recipe, kind.reveal ? given('reveal', 'picture') : size);
  };
}

/** The same shape in irregular cells, where the options leave that open. */
function easierMaker(recipe: Recipe, kind: GenerateOptions): Maker | undefined {
  try {
    return kind.shape && !kind.grid ? makerFor(recipe, { ...kind, grid: 'organic' }) : undefined;
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

/** Searches among a maker's mazes for one of a difficulty. Undefined if it has none. */
function searcher(
  maker: Maker,
  kind: GenerateOptions,
): (seed: string, target: number, turn: number) => Maze | undefined {
  const { algorithm, shape, floors = 1 } = kind;
  // The search expects the sizes that Kruskal needs, and seeds have fixed its course for all but puzzles.
  // For those, it starts from what the last maze showed.
  const isPuzzle = algorithm === 'puzzle';
  let scale = isPuzzle ? (shape ? 1.15 : 0.8) / Math.sqrt(floors) : 1;
  return (seed, target, turn) => {
    const sides: number[] = [];
    const make = (attempt: number, side: number): Maze => {
      sides.push(side);
      return maker.make(`${seed}/${attempt}`, Math.max(maker.smallest, Math.round(side * scale)), turn);
    };
    try {
      const maze = fitDifficulty(target, make, {
        smallestSide: maker.smallest / scale,
        goodMiss: isPuzzle ? NEAR_ENOUGH : undefined,
        makesLevels: asksForLevel(kind),
      });
      if (isPuzzle) scale = Math.max(0.3, Math.min(2, (scale * sides[sides.length - 1]) / sides[0]));
      return maze;
    } catch (error) {
      if (error instanceof MazeError && error.code === 'difficulty-beyond-options') return undefined;
      throw error;
    }
  };
}

/** A shape that has no room in square cells may have in irregular ones. */
function fittingMaker(recipe: Recipe, kind: GenerateOptions): Maker {
  try {
    return makerFor(recipe, kind);
  } catch (error) {
    const easier = easierMaker(recipe, kind);
    if (!easier) throw error;
    return easier;
  }
}

function sizedByDifficulty(recipe: Recipe, kind: GenerateOptions): Source {
  const isPuzzle = kind.algorithm === 'puzzle';
  const wanted = rangeOf(recipe);
  const maker = fittingMaker(recipe, kind);
  const mayEase = kind.shape && !kind.grid && (recipe.difficulty || recipe.age) && wanted[0] < maker.easiest();
  const easier = mayEase ? easierMaker(recipe, kind) : undefined;
  const lowest = easier ?? maker;
  const [search, searchEasier] = [maker, lowest].map((one) => searcher(one, kind));
  const [first, last] =
    recipe.difficulty ?? wanted.map((end) => Math.max(lowest.easiest(), Math.min(maker.hardest(), end)));
  let searchKruskal: typeof search | undefined;
  /** A small grid has few puzzles, all much alike, where Kruskal's mazes are many and vary. */
  const varied: typeof search = (...wish) => {
    const kruskal = { ...kind, algorithm: 'kruskal' as const };
    searchKruskal ??= searcher(fittingMaker(recipe, kruskal), kruskal);
    return searchKruskal(...wish);
  };
  return ({ seed, share, turn, tries }) => {
    const target = first + (last - first) * share;
    const isTooEasy = easier && target < maker.easiest();
    // Other algorithms may find so easy a maze by luck, and seeds have fixed that they try.
    const searches = isTooEasy ? (isPuzzle ? [searchEasier] : [search, searchEasier]) : [search];
    if (isPuzzle && !isTooEasy && target < SMALL_PUZZLES)
      searches.splice(tries < TRIES_FOR_A_PUZZLE ? 1 : 0, 0, varied);
    for (const one of searches) {
      const maze = one(seed, target, turn);
      if (maze) return maze;
    }
    const [least, most] = [lowest.easiest(), maker.hardest()];
    const isLow = target < most && target <= (least + most) / 2;
    // An age is only an aim.
    if (!recipe.difficulty) return isLow ? lowest.make(seed, lowest.smallest, turn) : maker.make(seed, Infinity, turn);
    const reach = { ...given('difficulty', first < last ? `${first}-${last}` : first), least, most };
    throw bookError(!isLow ? 'too-hard-for-page' : kind.shape ? 'too-easy-for-shape' : 'too-easy-for-options', reach);
  };
}

export function sourceFor(recipe: Recipe, kind: GenerateOptions): Source {
  return (hasOwnSize(kind) ? ofGivenSize : sizedByDifficulty)(recipe, kind);
}
