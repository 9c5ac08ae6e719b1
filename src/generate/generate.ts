import { Grid } from '../grid/grid.ts';
import { closedMaze, type Maze } from '../maze/maze.ts';
import { freshSeed, Random } from '../maze/random.ts';
import { algorithms } from './algorithms.ts';
import { placeEnds, spreadEnds } from './ends.ts';
import { addLoops } from './loops.ts';
import { checkOptions, type GenerateOptions } from './options.ts';
import { weave } from './weave.ts';

export type { GenerateOptions };

/** A finished maze. Bad options, and options that cannot go together, throw a `MazeError`. */
export function generate(options: GenerateOptions = {}): Maze {
  const layout = checkOptions(options);
  const { trace, straightness, loops } = options;
  const { carve } = algorithms[options.algorithm ?? 'kruskal'];
  const ends = options.ends ?? (layout.kind === 'polar' ? 'centre' : 'corners');
  const random = new Random(options.seed ?? freshSeed());
  const maze = closedMaze(new Grid(layout));
  placeEnds(maze, ends);
  if (options.weave) weave(maze, carve, random, trace, straightness);
  else carve(maze, random, trace, straightness);
  if (loops) addLoops(maze, random, loops, trace);
  if (ends === 'farthest') spreadEnds(maze);
  return maze;
}
