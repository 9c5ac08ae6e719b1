// Rings do not fit a grid of characters, so a polar maze is drawn in braille patterns: 2 by 4 dots a character.
import type { Sink } from '../draw/sink.ts';
import { drawWalls } from '../draw/walls.ts';
import type { Maze } from '../maze/maze.ts';
import { ranges, routeToShow, type WriteOptions } from './writer.ts';

const DOTS_PER_CELL = 6;
/** The bit of each dot in a braille pattern, by row and then column. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const BLANK_PATTERN = 0x2800;
const LINES_PER_CHUNK = 60;

/** A sink that calls `dot` all along its path. */
function dotted(dot: (x: number, y: number) => void): Sink {
  let [penX, penY] = [0, 0];
  const trace = (length: number, pointAt: (share: number) => [number, number]): void => {
    const steps = Math.max(1, Math.ceil(length * DOTS_PER_CELL * 1.5));
    for (let step = 0; step <= steps; step++) {
      [penX, penY] = pointAt(step / steps);
      dot(Math.round(penX * DOTS_PER_CELL), Math.round(penY * DOTS_PER_CELL));
    }
  };
  return {
    moveTo(x, y) {
      [penX, penY] = [x, y];
    },
    lineTo(x, y) {
      const [fromX, fromY] = [penX, penY];
      trace(Math.hypot(x - fromX, y - fromY), (share) => [fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
    },
    arc(x, y, radius, from, to) {
      trace(radius * Math.abs(to - from), (share) => {
        const angle = from + (to - from) * share;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      });
    },
    closePath() {},
  };
}

export function* brailleChunks(maze: Maze, options: WriteOptions): Generator<string> {
  const { layout } = maze.grid;
  const columns = (layout.planeWidth * DOTS_PER_CELL) / 2 + 1;
  const labels = new Map<number, string>();
  const label = (cell: number, character: string): void => {
    const [x, y] = [layout.centreX(cell) * DOTS_PER_CELL, layout.centreY(cell) * DOTS_PER_CELL];
    labels.set((Math.round(y) >> 2) * columns + (Math.round(x) >> 1), character);
  };
  for (const cell of Array.from(routeToShow(maze, options))) label(cell, '*');
  for (const goal of maze.goals) label(goal, 'G');
  if (maze.start >= 0) label(maze.start, 'S');
  for (const [first, end] of ranges(((layout.planeHeight * DOTS_PER_CELL) >> 2) + 1, LINES_PER_CHUNK, options)) {
    const patterns = new Uint8Array((end - first) * columns);
    const sink = dotted((x, y) => {
      if (y >> 2 >= first && y >> 2 < end)
        patterns[((y >> 2) - first) * columns + (x >> 1)] |= DOT_BITS[(y & 3) * 2 + (x & 1)];
    });
    const [top, bottom] = [(first * 4) / DOTS_PER_CELL, (end * 4) / DOTS_PER_CELL];
    drawWalls(maze, sink, { left: 0, top, right: layout.planeWidth, bottom });
    let text = '';
    for (let at = 0; at < patterns.length; at++) {
      text += labels.get(first * columns + at) ?? String.fromCharCode(BLANK_PATTERN + patterns[at]);
      if ((at + 1) % columns === 0) text += '\n';
    }
    yield text;
  }
}
