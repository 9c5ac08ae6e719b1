import { ALL_SIDES, lowestSide } from '../grid/grid.ts';
import { CROSSING, type Maze } from '../maze/maze.ts';
import { drawRoute } from './route.ts';
import type { Sink } from './sink.ts';

/**
 * The middle of every passage, as long strokes, so that a plotter seldom lifts its pen.
 * `undrawn` starts as a copy of `maze.open` and is used up; each call draws the strokes that begin in a range of cells.
 */
export function drawCentreLines(maze: Maze, sink: Sink, undrawn: Uint8Array, from: number, to: number): void {
  const { grid, open } = maze;
  for (let first = from; first < to; first++) {
    while (undrawn[first] & ALL_SIDES && !(open[first] & CROSSING)) {
      const stroke = [first];
      for (let cell = first, side = lowestSide(undrawn[cell]); undrawn[cell] & ALL_SIDES; stroke.push(cell)) {
        if (!(undrawn[cell] & (1 << side))) side = lowestSide(undrawn[cell]);
        const next = grid.neighbour(cell, side);
        undrawn[cell] &= ~(1 << side);
        undrawn[next] &= ~(1 << grid.back(cell, side));
        cell = next;
      }
      drawRoute(maze, stroke, sink);
    }
  }
}
