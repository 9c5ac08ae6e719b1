// Dig at random until stuck, then hunt row by row for an undug cell beside the maze, join it and dig on.
// The texture is long winding corridors and few dead ends, with a shorter route than the backtracker's.
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { Digger } from './digger.ts';
import { pickSide } from './pick.ts';

export function huntAndKill(maze: Maze, random: Random, trace?: Trace, straightness?: number): void {
  const { grid, open } = maze;
  const digger = new Digger(maze, random, trace, straightness);
  const { free } = digger;
  let [started, skipped] = [false, false];
  for (let cell = 0; cell < grid.size; cell++) {
    if (open[cell] !== 0 || !grid.has(cell)) continue;
    if (started) {
      const joins = grid.sides[cell] & ~free.of(cell);
      skipped ||= joins === 0;
      if (joins === 0) continue;
      const side = pickSide(joins, random.next());
      trace?.add(Step.open, grid.neighbour(cell, side), grid.back(cell, side));
      openWall(maze, cell, side);
    }
    started = true;
    digger.dig(cell);
  }
  // In a shape, the hunt can pass a lobe before the maze reaches it. Hunting again and again would not be linear.
  for (let cell = skipped ? digger.newestFork() : -1; cell >= 0; cell = digger.newestFork()) digger.dig(cell);
}
