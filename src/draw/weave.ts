import type { Area } from '../grid/layout.ts';
import { EAST, NORTH, SOUTH, WEST } from '../grid/square.ts';
import { CROSSING, type Maze, NORTH_SOUTH_OVER } from '../maze/maze.ts';
import type { Sink } from './sink.ts';

/** How far a weave's corridors stand in from their cell's edges, which leaves room to see one pass under another. */
export const WEAVE_INSET = 0.16;

/** The outlines of a weave's corridors. Each row and column has two rails, drawn wherever a corridor's edge runs. */
export function drawWeaveWalls({ grid, open }: Maze, sink: Sink, cells: Area): void {
  const { width } = grid.layout;
  const columns = [cells.left, cells.right];
  const rows = [cells.top, cells.bottom];
  for (const side of [NORTH, SOUTH, WEST, EAST]) {
    const across = side === NORTH || side === SOUTH;
    const [lines, along] = across ? [rows, columns] : [columns, rows];
    const [behind, ahead] = across ? [1 << WEST, 1 << EAST] : [1 << NORTH, 1 << SOUTH];
    const bridge = across ? CROSSING : CROSSING | NORTH_SOUTH_OVER;
    for (let line = lines[0]; line < lines[1]; line++) {
      const rail = line + (side === NORTH || side === WEST ? WEAVE_INSET : 1 - WEAVE_INSET);
      let down = false;
      const pen = (at: number, wanted: boolean): void => {
        if (wanted !== down) sink[wanted ? 'moveTo' : 'lineTo'](across ? at : rail, across ? rail : at);
        down = wanted;
      };
      for (let at = along[0]; at < along[1]; at++) {
        const cell = across ? line * width + at : at * width + line;
        const isBridge = (open[cell] & (CROSSING | NORTH_SOUTH_OVER)) === bridge;
        pen(at, (open[cell] & behind) !== 0);
        pen(at + WEAVE_INSET, grid.has(cell) && (isBridge || !(open[cell] & (1 << side))));
        pen(at + 1 - WEAVE_INSET, (open[cell] & ahead) !== 0);
      }
      pen(along[1], false);
    }
  }
}
