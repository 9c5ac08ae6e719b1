import { expect, test } from 'vitest';
import { measure } from '../solve/measure.ts';
import { generate } from './generate.ts';
import { algorithmsFor } from './options.ts';

test.each([
  {},
  { grid: 'hex' },
  { grid: 'triangle' },
  { grid: 'polar' },
  { shape: 'heart' },
  { weave: true },
  { loops: 1 },
])('every algorithm comes within 0.5 of any difficulty with %o', (options) => {
  for (const algorithm of algorithmsFor(options)) {
    for (const difficulty of [1, 3, 5.5, 8, 10]) {
      const maze = generate({ ...options, algorithm, difficulty, seed: 'fit' });
      expect(Math.abs(measure(maze).difficulty - difficulty), `${algorithm} ${difficulty}`).toBeLessThanOrEqual(0.5);
    }
  }
});

test('a size that cannot reach a difficulty names a range that it can', () => {
  const make = (difficulty) => generate({ size: 8, difficulty, seed: 'range' });
  let range = [];
  try {
    make(9);
  } catch ({ message }) {
    range = /allows about ([\d.]+) to ([\d.]+); give a larger size/.exec(message).slice(1).map(Number);
  }
  expect(range.map((difficulty) => make(difficulty).grid.size)).toEqual([64, 64]);
});
