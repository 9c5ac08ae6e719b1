import { expect, test } from 'vitest';
import { generate } from '../generate/generate.ts';
import { gridKinds } from '../grid/grid.ts';
import { newEdge } from '../grid/layout.ts';
import { drawWalls } from './walls.ts';

function inkOf(maze) {
  let [x, y, length] = [0, 0, 0];
  drawWalls(maze, {
    moveTo(toX, toY) {
      [x, y] = [toX, toY];
    },
    lineTo(toX, toY) {
      length += Math.hypot(toX - x, toY - y);
      [x, y] = [toX, toY];
    },
    arc(middleX, middleY, radius, from, to) {
      length += radius * Math.abs(to - from);
      [x, y] = [middleX + radius * Math.cos(to), middleY + radius * Math.sin(to)];
    },
  });
  return length;
}

test.each(gridKinds)('every wall of a %s maze is drawn exactly once', (kind) => {
  const maze = generate({ grid: kind, width: 9, height: 7, seed: 1 });
  const { grid, open } = maze;
  const edge = newEdge();
  let expected = 0;
  for (let cell = 0; cell < grid.size; cell++) {
    for (let side = 0; side < 6 && grid.has(cell); side++) {
      if (!(grid.layout.faces(cell) & ~open[cell] & (1 << side))) continue;
      grid.layout.edge(cell, side, edge);
      const length =
        edge.radius * Math.abs(edge.toAngle - edge.fromAngle) ||
        Math.hypot(edge.toX - edge.fromX, edge.toY - edge.fromY);
      expected += grid.sides[cell] & (1 << side) ? length / 2 : length;
    }
  }
  expect(inkOf(maze)).toBeCloseTo(expected, 5);
});
