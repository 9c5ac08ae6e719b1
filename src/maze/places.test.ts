import { expect, test } from 'vitest';
import { generate } from '../generate/generate.ts';
import { solve } from '../solve/solve.ts';
import { centreOf, neighbours } from './places.ts';

test.each([{}, { grid: 'hex' }, { grid: 'triangle' }, { grid: 'polar' }, { shape: 'star' }, { weave: true }])(
  'a walk by neighbours finds the one route, in short steps, with %o',
  (options) => {
    const maze = generate({ size: 12, seed: 'walk', ...options });
    const walks = [[maze.start]];
    for (const walk of walks) {
      const [cell, from] = [walk.at(-1), walk.at(-2)];
      for (const next of neighbours(maze, cell, from)) {
        const [here, there] = [centreOf(maze, cell), centreOf(maze, next)];
        expect(Math.hypot(there.x - here.x, there.y - here.y)).toBeLessThan(2.2);
        if (next !== from) walks.push([...walk, next]);
      }
    }
    expect(walks.filter((walk) => walk.at(-1) === maze.goals[0])).toEqual([solve(maze)]);
  },
);
