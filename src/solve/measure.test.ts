import { expect, test } from 'vitest';
import { generate } from '../generate/generate.ts';
import { Grid, layouts } from '../grid/grid.ts';
import { EAST, SOUTH } from '../grid/square.ts';
import { closedMaze, openMaze, openWall } from '../maze/maze.ts';
import { difficultyOf, unboundedDifficulty } from './difficulty.ts';
import { effortOf } from './effort.ts';
import { measure } from './measure.ts';

const square = (width, height) => new Grid(new layouts.square(width, height));

/** A corridor along the top, with a tooth hanging from each of its cells. */
function comb(width, height) {
  const maze = { ...closedMaze(square(width, height)), start: 0, goals: [width - 1] };
  for (let cell = 0; cell < width - 1; cell++) openWall(maze, cell, EAST);
  for (let cell = 0; cell < width * (height - 1); cell++) openWall(maze, cell, SOUTH);
  return maze;
}

test('counts a comb', () => {
  const counts = { cells: 15, passages: 14, deadEnds: 5, junctions: 3, loops: 0, regions: 1, moves: 4, decisions: 4 };
  expect(measure(comb(5, 3))).toMatchObject(counts);
});

test('a room has a loop round each inner post, and no route without ends', () => {
  expect(measure(openMaze(square(5, 4)))).toMatchObject({ loops: 12, moves: null, difficulty: null });
});

test('a walled-off goal has no difficulty', () => {
  expect(difficultyOf({ ...closedMaze(square(2, 2)), start: 0, goals: [3] })).toBeNull();
});

test('short dead ends cost nothing, and long ones do', () => {
  expect(effortOf(comb(20, 4))).toBe(19);
  expect(effortOf(comb(20, 12))).toBeGreaterThan(19 * 3);
});

test('difficulty is a logarithm of effort', () => {
  for (const effort of [3, 7, 100, 1792, 1e6]) {
    expect(unboundedDifficulty(effort)).toBeCloseTo(1 + (9 * Math.log(effort / 7)) / Math.log(256), 3);
  }
});

test('difficulty rises with size, from 1 to 10', () => {
  const scores = [2, 8, 20, 50, 300].map((width) => difficultyOf(generate({ width, height: width, seed: 'rise' })));
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
  expect([scores[0], scores[4]]).toEqual([1, 10]);
});
