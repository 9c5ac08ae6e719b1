import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../game/game.ts';
import { generate } from '../../generate/generate.ts';
import { Grid, gridKinds, layouts, lowestSide } from '../../grid/grid.ts';
import { EAST, SOUTH } from '../../grid/square.ts';
import { closedMaze, openMaze, openWall } from '../../maze/maze.ts';
import { centreOf } from './geometry.ts';
import { sideFacing, sidesTowards } from './steering.ts';

const BUTTONS = {
  square: [0, 90, 180, 270],
  triangle: [0, 90, 180, 270],
  hex: [30, 90, 150, 210, 270, 330],
  polar: [0, 45, 90, 135, 180, 225, 270, 315],
};

test.each(gridKinds)('keys and buttons reach every side of every %s cell, even with all sides open', (kind) => {
  const maze = openMaze(new Grid(new layouts[kind](40, 6)));
  for (const headings of [BUTTONS[kind], BUTTONS.polar]) {
    for (let cell = 0; cell < maze.grid.size; cell++) {
      const open = maze.open[cell];
      for (let rest = open; rest !== 0; rest &= rest - 1) {
        const side = lowestSide(rest);
        expect(headings.map((heading) => sideFacing(maze, cell, open, heading, side))).toContain(side);
      }
    }
  }
});

test('an arrow key on a square grid never turns aside from a wall', () => {
  const maze = openMaze(new Grid(new layouts.square(3, 3)));
  for (const side of [0, 1, 2, 3]) expect(sideFacing(maze, 4, 0b1111 & ~(1 << side), 90 * side)).toBe(-1);
});

test('a finger within 14 px of the player moves nothing, down to the smallest cell', () => {
  const maze = Object.assign(openMaze(new Grid(new layouts.square(3, 3))), { start: 4, goals: [0] });
  const { course, position } = new Game(maze);
  fc.assert(
    fc.property(fc.integer({ min: 24, max: 72 }), fc.integer({ min: 0, max: 359 }), (scale, angle) => {
      const finger = { x: 1.5 + (14 / scale) * Math.cos(angle), y: 1.5 + (14 / scale) * Math.sin(angle) };
      expect(sidesTowards(course, position, finger, scale)).toEqual([]);
    }),
  );
});

test('a finger that cuts a corner is followed round it', () => {
  const maze = Object.assign(closedMaze(new Grid(new layouts.square(3, 2))), { start: 0, goals: [5] });
  openWall(maze, openWall(maze, 0, EAST), SOUTH);
  const { course, position } = new Game(maze);
  expect(sidesTowards(course, position, { x: 1.3, y: 1.4 }, 30)).toEqual([EAST, SOUTH]);
});

test.each(gridKinds)('a finger on the next %s cell takes the player there', (grid) => {
  const game = new Game(generate({ grid, size: 6, seed: 'drag' }));
  const side = lowestSide(game.openSides());
  const finger = centreOf(game.maze, game.maze.grid.neighbour(game.maze.start, side));
  expect(sidesTowards(game.course, game.position, finger, 24)).toEqual([side]);
});
