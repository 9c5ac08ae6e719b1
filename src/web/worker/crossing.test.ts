import { expect, test } from 'vitest';
import { generate } from '../../generate/generate.ts';
import { gridKinds } from '../../grid/grid.ts';
import { encode } from '../../maze/encode.ts';
import { solve } from '../../solve/solve.ts';
import { revive } from './crossing.ts';

test.each(gridKinds)('a shaped %s maze works after a message carries it', (grid) => {
  const maze = generate({ grid, size: 9, shape: 'star', seed: 1 });
  const arrived = revive(structuredClone({ options: { grid }, mazes: [maze, maze] }));
  expect(arrived.options).toEqual({ grid });
  expect(arrived.mazes.map(encode)).toEqual([encode(maze), encode(maze)]);
  expect(solve(arrived.mazes[0])).toEqual(solve(maze));
});
