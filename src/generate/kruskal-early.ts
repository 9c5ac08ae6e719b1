// Kruskal's, stopped the moment the start and the goal join.
// The texture is Kruskal's, with sealed pockets that no passage reaches.
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Trace } from '../maze/trace.ts';
import { kruskal } from './kruskal.ts';

export function kruskalEarly(maze: Maze, random: Random, trace?: Trace, straightness?: number): void {
  kruskal(maze, random, trace, straightness, true);
}
