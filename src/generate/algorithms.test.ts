import { expect, test } from 'vitest';
import { Grid, gridKinds } from '../grid/grid.ts';
import { NORTH, SquareLayout, WEST } from '../grid/square.ts';
import { checkMaze } from '../maze/check.ts';
import { Step, Trace } from '../maze/trace.ts';
import { algorithmNames, algorithms } from './algorithms.ts';
import { plainMaze } from './carve.ts';
import { generate } from './generate.ts';
import { algorithmsFor } from './options.ts';
import { CHI_SQUARED_191, deadEndShare, tally, unevenness } from './statistics.testing.ts';

const threeByThree = (algorithm, count) => {
  const grid = new Grid(new SquareLayout(3, 3));
  return tally(count, (seed) => plainMaze(algorithms[algorithm].carve, grid, seed));
};

test.each(['wilson', 'aldous-broder'])('%s is uniform over the 192 mazes of 3×3', (algorithm) => {
  const counts = threeByThree(algorithm, 192 * 100);
  expect(counts.size).toBe(192);
  expect(unevenness(counts)).toBeLessThan(CHI_SQUARED_191);
});

test('that test can tell: kruskal makes all 192, but not evenly', () => {
  const counts = threeByThree('kruskal', 192 * 100);
  expect(counts.size).toBe(192);
  expect(unevenness(counts)).toBeGreaterThan(CHI_SQUARED_191);
});

// Four cells of a 3×3 binary tree have a choice of two. Four posts have 4, 4, 3 and 3 ways, less two clashes.
test.each([
  ['binary-tree', 2 ** 4],
  ['stick-knocking', (4 * 4 - 1) * (3 * 3 - 1)],
])('%s makes its %i mazes of 3×3', (algorithm, count) => {
  expect(threeByThree(algorithm, 5000).size).toBe(count);
});

const UNIFORM = (800 / Math.PI ** 2) * (1 - 2 / Math.PI);

test.each([
  ['backtracker', 10.0],
  ['hunt-and-kill', 10.1],
  ['division', 23.1],
  ['binary-tree', 25.0],
  ['sidewinder', 27.8],
  ['eller', 30.2],
  ['wilson', UNIFORM],
  ['aldous-broder', UNIFORM],
  ['kruskal', 30.6],
  ['prim', 35.6],
])('%s leaves within a point of %d% of cells as dead ends', (algorithm, percent) => {
  const maze = generate({ size: algorithm === 'aldous-broder' ? 250 : 600, algorithm, seed: 'dead ends' });
  expect(Math.abs(100 * deadEndShare(maze) - percent)).toBeLessThan(1);
});

test('every cell of a binary tree but the first opens either up or left', () => {
  const { open } = generate({ size: '30x20', algorithm: 'binary-tree', seed: 1 });
  expect(open.slice(1).every((sides) => ((sides >> NORTH) ^ (sides >> WEST)) & 1)).toBe(true);
});

test.each(algorithmNames.filter((name) => name !== 'kruskal-early'))(
  '%s is perfect when large or thin',
  (algorithm) => {
    const long = algorithms[algorithm].walkLimit ? 300 : 20_000;
    for (const grid of gridKinds.filter((grid) => algorithmsFor({ grid }).includes(algorithm))) {
      for (const size of grid === 'polar' ? [60] : ['131x97', `${long}x1`, `${grid === 'triangle' ? 2 : 1}x${long}`]) {
        expect(checkMaze(generate({ algorithm, grid, size, seed: 2 }), { perfect: true }).regions).toBe(1);
      }
    }
  },
);

test.each(['division', 'stick-knocking', 'wall-extending'])('%s is traced as walls going up', (algorithm) => {
  const trace = new Trace();
  generate({ size: '9x6', algorithm, trace });
  expect(trace.startsOpen).toBe(true);
  // One wall for each inner post.
  expect(Array.from({ length: trace.length }, (_, index) => trace.at(index).kind)).toEqual(
    Array(8 * 5).fill(Step.close),
  );
});
