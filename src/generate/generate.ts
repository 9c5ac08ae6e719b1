import type { Layout } from '../grid/layout.ts';
import { optionError } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { freshSeed, Random } from '../maze/random.ts';
import { checkedLayout, MAX_CELLS } from '../maze/size.ts';
import type { Trace } from '../maze/trace.ts';
import { algorithms } from './algorithms.ts';
import { type Blank, blankMaze } from './blank.ts';
import { checkOptions } from './check-options.ts';
import { spreadEnds } from './ends.ts';
import { fitDifficulty } from './fit-difficulty.ts';
import { makeLevel } from './level/level.ts';
import { asksForLevel, cellsNeeded } from './level/options.ts';
import { addLoops } from './loops.ts';
import { type GenerateOptions, givenSize } from './options.ts';
import { revealMaze } from './reveal/reveal.ts';
import { addRooms, CELLS_A_ROOM } from './rooms.ts';
import { weave } from './weave.ts';

export type { GenerateOptions };

function carved(layout: Layout, options: GenerateOptions, seed: string | number, trace?: Trace): Blank {
  const { loops } = options;
  const straightness = options.straightness ?? 0;
  const { carve, tours } = algorithms[options.algorithm ?? 'kruskal'];
  const random = new Random(seed);
  const { maze, whole } = blankMaze(layout, options, random, tours);
  if (options.weave) weave(maze, carve, random, trace, straightness);
  else carve(maze, random, trace, straightness);
  if (options.rooms) addRooms(maze, options.rooms, random, trace);
  if (loops) addLoops(maze, random, loops, trace);
  if (options.ends === 'farthest') spreadEnds(maze, options);
  if (options.closed) maze.closed = true;
  return { maze, whole };
}

function build(layout: Layout, options: GenerateOptions, seed: string | number, trace?: Trace): Maze {
  const { maze, whole } = makeLevel(options, seed, (...own) => carved(layout, options, ...own), trace);
  return { ...maze, grid: whole };
}

/** A finished maze. Bad options, and options that cannot go together, throw a `MazeError`. */
export function generate(options: GenerateOptions = {}): Maze {
  const layout = checkOptions(options);
  const { reveal, difficulty, trace } = options;
  const maxCells = options.maxCells ?? MAX_CELLS;
  const seed = options.seed ?? freshSeed();
  if (reveal != null) {
    if (trace) throw optionError('trace', 'of a picture route', 'leave it out, or leave out reveal');
    return revealMaze(reveal, { ...givenSize(options), maxCells }, new Random(seed));
  }
  if (difficulty == null) return build(layout, options, seed, trace);

  const size = givenSize(options);
  const attempts = new WeakMap<Maze, number>();
  const make = (attempt: number, side: number): Maze => {
    // A disc is twice as wide as its count of rings; anything else keeps the layout's proportions.
    const scale = side / (layout.round ? 2 * layout.width : Math.sqrt(layout.size));
    const [width, height] = [layout.width, layout.height].map((cells) => Math.max(2, Math.round(cells * scale)));
    const sized = size ? layout : checkedLayout(layout.kind, width, height, maxCells, layout.floors);
    const maze = build(sized, options, `${seed}/${attempt}`);
    attempts.set(maze, attempt);
    return maze;
  };
  // A shape leaves out about half of its box.
  const leastSide = Math.sqrt(
    ((options.rooms ?? 0) * CELLS_A_ROOM + 1.5 * cellsNeeded(options)) * (options.shape ? 3 : 1.2),
  );
  const smallestSide = size ? undefined : Math.max(leastSide, options.shape ? 6 : 2);
  const best = fitDifficulty(difficulty, make, { smallestSide, makesLevels: asksForLevel(options) });
  return trace ? build(best.grid.layout, options, `${seed}/${attempts.get(best)}`, trace) : best;
}
