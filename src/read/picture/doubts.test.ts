// Where a picture hides its walls, or a tap is loose, the route is still right or is not given.
import { describe, expect, test } from 'vitest';
import { generate } from '../../generate/generate.ts';
import { solve } from '../../solve/solve.ts';
import { hasFaintWalls, isFragment } from './doubts.ts';
import { piecesOf } from './pieces.ts';
import { disc, middleOfCell, sketchOf } from './sketch.testing.ts';

const maze = generate({ size: 9, seed: 'doubts' });
const route = solve(maze);
const [start, goal] = [maze.start, maze.goals[0]].map((cell) => middleOfCell(maze, cell));

describe.each(['black', 'red'])('with its ends under %s dots', (colour) => {
  function dotted(seed, radius) {
    const walled = generate({ size: 7, seed, ends: 'farthest' });
    const ends = [walled.start, walled.goals[0]].map((cell) => middleOfCell(walled, cell));
    const over = (context) => ends.map(([x, y]) => disc(context, [x + 0.1, y], radius, colour));
    return sketchOf(walled, { over })(...ends);
  }

  test('that touch the walls, a maze is solved', async () => expect(await dotted(5, 0.42)).toBe('right'));

  test.each([
    [5, 0.55],
    [8, 0.55],
    [2, 0.62],
    [8, 0.7],
  ])('that cover a wall, maze %i is not left by the wrong side', async (seed, radius) =>
    expect(await dotted(seed, radius)).toBeOneOf(['right', 'declines']),
  );
});

describe('glare', () => {
  const shining = (strength) => (context) => {
    const at = middleOfCell(maze, route[route.length >> 1]);
    const shine = context.createRadialGradient(...at, 1.4, ...at, 2.6);
    shine.addColorStop(0, `rgba(255, 255, 255, ${strength})`);
    shine.addColorStop(1, 'rgba(255, 255, 255, 0)');
    disc(context, at, 2.6, shine);
  };
  const under = (strength) => sketchOf(maze, { paper: '#bbb', grainy: true, over: shining(strength) })(start, goal);

  test('that washes out the walls on the way is no opening', async () => expect(await under(1)).toBe('declines'));
  test('that leaves them in sight does no harm', async () => expect(await under(0.6)).toBe('right'));
});

/** Opens the outer wall above the start and below the goal. */
const opening = (wall) => (context) => {
  context.fillStyle = 'white';
  for (const [x, y] of [[start[0], start[1] - 1], goal]) context.fillRect(x - (1 - wall) / 2, y, 1 - wall, 1);
};

test('a tap on a thick outer wall means the opening beside it', async () => {
  const beside = [start[0] + 0.9, start[1] - 0.5];
  expect(await sketchOf(maze, { wall: 0.5, over: opening(0.5) })(beside, goal)).toBe('right');
});

test('the rules of lined paper are no walls', async () => {
  const under = (context) => {
    context.fillStyle = '#b4b4b4';
    for (let y = -1.3; y < 11; y += 0.45) context.fillRect(-2, y, 13, 0.035);
  };
  expect(await sketchOf(maze, { grainy: true, under, over: opening(0.1) })()).toBe('right');
});

test('a dark picture between white bars is solved', async () => {
  const closed = generate({ size: 9, seed: 'doubts', ends: 'farthest' });
  const ends = [closed.start, closed.goals[0]].map((cell) => middleOfCell(closed, cell));
  const under = (context) => {
    context.fillStyle = '#123';
    context.fillRect(-9, -0.1, 30, 9.2);
  };
  expect(await sketchOf(closed, { ink: 'cyan', under, margins: [3, 180] })(...ends)).toBe('right');
});

/** Rows of separate bars, of which the middle one is taken for the maze. */
function bars(count, strength) {
  const width = 20;
  const mask = new Uint8Array(2 * count * width).map((_, at) => Number(Math.floor(at / width) % 2 === 0));
  const { pieces } = piecesOf(mask, width);
  const [main] = pieces.splice(count >> 1, 1);
  const ink = { strength: mask.map((inked) => inked * strength) };
  return { ink, maze: [main], box: main, loose: pieces.map((piece) => ({ piece })), corridor: 3, stroke: 1 };
}

test('walls that barely count as ink are not trusted', () =>
  expect([30, 70].map((strength) => hasFaintWalls(bars(1, strength)))).toEqual([true, false]));

test('a piece amid many like it is no whole maze, unless they are faint', () =>
  expect([bars(7, 100), bars(2, 100), bars(7, 30)].map(isFragment)).toEqual([true, false, false]));
