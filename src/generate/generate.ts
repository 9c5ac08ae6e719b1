import { Grid } from '../grid/grid.ts';
import type { GridKind } from '../grid/layout.ts';
import { checkChoice } from '../maze/error.ts';
import { closedMaze, type Maze } from '../maze/maze.ts';
import { freshSeed, Random } from '../maze/random.ts';
import { checkedLayout } from '../maze/size.ts';
import type { Trace } from '../maze/trace.ts';
import { kruskal } from './kruskal.ts';

export interface GenerateOptions {
  width?: number;
  height?: number;
  grid?: GridKind;
  algorithm?: string;
  seed?: string | number;
  maxCells?: number;
  trace?: Trace;
}

export function generate(options: GenerateOptions = {}): Maze {
  const { width = options.height ?? 20, height = width } = options;
  checkChoice('algorithm', options.algorithm ?? 'kruskal', ['kruskal']);
  const maze = closedMaze(new Grid(checkedLayout(options.grid ?? 'square', width, height, options.maxCells)));
  maze.start = 0;
  maze.goals = [maze.grid.size - 1];
  kruskal(maze, new Random(options.seed ?? freshSeed()), options.trace);
  return maze;
}
