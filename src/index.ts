export { type GenerateOptions, generate } from './generate/generate.ts';
export type { Bitmap } from './grid/bitmap.ts';
export type { GridKind } from './grid/layout.ts';
export { decode, encode } from './maze/code.ts';
export { MazeError } from './maze/error.ts';
export { cellAt, type Maze, positionOf } from './maze/maze.ts';
export { solve } from './solve/solve.ts';
