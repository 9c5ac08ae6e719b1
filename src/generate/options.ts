import type { Bitmap } from '../grid/bitmap.ts';
import { gridKinds } from '../grid/grid.ts';
import type { GridKind, Layout } from '../grid/layout.ts';
import { checkChoice, checkRange, optionError } from '../maze/error.ts';
import { checkedLayout, parseSize } from '../maze/size.ts';
import type { Trace } from '../maze/trace.ts';
import { type AlgorithmName, algorithmNames, algorithms } from './algorithms.ts';
import { type Ends, endKinds } from './ends.ts';

export interface GenerateOptions {
  /** In cells; rings on a polar grid. One side alone gives a square. The default is 20. */
  width?: number;
  height?: number;
  /** Both sides at once, as people type them: `20` or `'20x30'`. */
  size?: number | string;
  grid?: GridKind;
  algorithm?: AlgorithmName;
  /** The same seed and options give the same maze on every platform. */
  seed?: string | number;
  /** The outline of the maze: a name, such as `heart`, or a picture. */
  shape?: string | Bitmap;
  /** A picture for the route to draw. */
  reveal?: string | Bitmap;
  /** The share of dead ends to open, from 0 to 1. */
  loops?: number;
  /** Lets passages cross over and under each other. Square grids only. */
  weave?: boolean;
  /** From 0 to 1: how much corridors keep their line. */
  straightness?: number;
  /** The default is `corners`, or `centre` on a polar grid. */
  ends?: Ends;
  /** From 1 to 10. It chooses the size when none is given. */
  difficulty?: number;
  /** Refuses a larger maze before allocating it. */
  maxCells?: number;
  /** Filled with the algorithm's steps, which replay to the finished maze. */
  trace?: Trace;
}

/** A walk along a thin maze takes the square of its length. */
const LONGEST_WALK = 20_000;

/** Why an algorithm cannot serve these options, or '' when it can. */
function obstacle(name: AlgorithmName, options: GenerateOptions): string {
  const { needs, straightens } = algorithms[name];
  const { grid = 'square' } = options;
  if (needs && (grid === 'polar' || (needs === 'posts' && grid !== 'square'))) return `run on a ${grid} grid`;
  if (needs && options.shape) return 'fill a shape';
  if (needs && options.weave) return 'weave';
  if (!straightens && options.straightness) return 'vary its straightness';
  return name === 'kruskal-early' && options.ends === 'farthest' ? 'wait for the farthest ends' : '';
}

/** The algorithms that work with the rest of these options. */
export function algorithmsFor(options: GenerateOptions): AlgorithmName[] {
  return algorithmNames.filter((name) => !obstacle(name, options));
}

/** Throws what `generate` would for bad options, or gives the maze's layout. It allocates nothing per cell. */
export function checkOptions(options: GenerateOptions): Layout {
  const { size, seed = '', weave = false, maxCells } = options;
  const grid = checkChoice('grid', options.grid ?? 'square', gridKinds);
  const name = checkChoice('algorithm', options.algorithm ?? 'kruskal', algorithmNames);
  checkChoice('ends', options.ends ?? 'corners', endKinds);
  checkRange('loops', options.loops ?? 0, 0, 1);
  checkRange('straightness', options.straightness ?? 0, 0, 1);
  checkRange('difficulty', options.difficulty ?? 1, 1, 10);
  if (typeof seed !== 'string' && typeof seed !== 'number') throw optionError('seed', seed, 'give text or a number');
  if (typeof weave !== 'boolean') throw optionError('weave', weave, 'give true or false');
  if (weave && grid !== 'square') throw optionError('grid', grid, 'only a square grid can weave');
  const cannot = obstacle(name, options);
  if (cannot) throw optionError('algorithm', name, `it cannot ${cannot}; choose ${algorithmsFor(options).join(', ')}`);

  if (size !== undefined && (options.width ?? options.height) !== undefined) {
    throw optionError('size', size, 'give either a size or a width and height');
  }
  const sides = size === undefined ? options : parseSize(String(size));
  const { width = sides.height ?? 20, height = width } = sides;
  const layout = checkedLayout(grid, width, height, maxCells);
  const { walkLimit } = algorithms[name];
  if (walkLimit && Math.max(layout.width, layout.height) > LONGEST_WALK) {
    throw optionError('algorithm', name, `it is too slow beyond ${LONGEST_WALK} cells a side; choose kruskal`, 'limit');
  }
  if (walkLimit && layout.size > walkLimit) {
    throw optionError(
      'algorithm',
      name,
      `it is too slow beyond ${walkLimit} cells; wilson makes the same mazes`,
      'limit',
    );
  }
  return layout;
}
