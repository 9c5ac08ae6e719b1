import { lowestSide } from '../grid/grid.ts';
import { type Area, type Layout, newEdge } from '../grid/layout.ts';
import type { Maze } from '../maze/maze.ts';
import { followEdge, type Sink } from './sink.ts';
import { drawWeaveWalls } from './weave.ts';

export function wholePlane(layout: Layout): Area {
  return { left: 0, top: 0, right: layout.planeWidth, bottom: layout.planeHeight };
}

/** No cell's centre is farther than this from any part of it. */
const CELL_REACH = 1.5;

/** The walls that touch an area, as paths to stroke. Walls in line are merged into one stroke. */
export function drawWalls(maze: Maze, sink: Sink, area: Area = wholePlane(maze.grid.layout)): void {
  const { grid, open } = maze;
  const { layout } = grid;
  if (maze.woven) {
    drawWeaveWalls(maze, sink, area);
    return;
  }
  const near = {
    left: area.left - CELL_REACH,
    top: area.top - CELL_REACH,
    right: area.right + CELL_REACH,
    bottom: area.bottom + CELL_REACH,
  };
  /** A wall between two cells belongs to the higher-numbered one. */
  const draws = (cell: number, side: number): boolean => {
    if (!grid.has(cell) || open[cell] & (1 << side)) return false;
    if (grid.sides[cell] & (1 << side) && grid.neighbour(cell, side) > cell) return false;
    const [x, y] = [layout.centreX(cell), layout.centreY(cell)];
    return x >= near.left && x <= near.right && y >= near.top && y <= near.bottom;
  };
  const [first, last] = [newEdge(), newEdge()];
  let [penX, penY] = [NaN, NaN];
  layout.forEachIn(near, (cell) => {
    for (let rest = layout.faces(cell) & ~open[cell]; rest !== 0; rest &= rest - 1) {
      const side = lowestSide(rest);
      if (!draws(cell, side) || draws(layout.inLine(cell, side, -1), side)) continue;
      let end = cell;
      for (let next = layout.inLine(end, side, 1); draws(next, side); next = layout.inLine(end, side, 1)) end = next;
      layout.edge(cell, side, first);
      layout.edge(end, side, last);
      if (first.fromX !== penX || first.fromY !== penY) sink.moveTo(first.fromX, first.fromY);
      last.fromAngle = first.fromAngle;
      followEdge(layout, last, sink);
      [penX, penY] = [last.toX, last.toY];
    }
  });
}
