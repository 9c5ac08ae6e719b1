// Seeded pictures of mazes whose routes are known: drawn on a page in some style, then photographed or captured.
import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { paintFigures } from '../../formats/paint.ts';
import { figuresOf } from '../../formats/picture.ts';
import { styleOf } from '../../formats/style.ts';
import { generate } from '../../generate/generate.ts';
import { distancesFrom } from '../../maze/flood.ts';
import { closeWall, type Maze } from '../../maze/maze.ts';
import { Random } from '../../maze/random.ts';
import { canvasFontFamily } from '../../node/bitmaps.ts';
import { solve } from '../../solve/solve.ts';
import { type Dice, photographed } from './camera.testing.ts';
import type { Pixel } from './placement.ts';
import { along } from './polyline.ts';

export const KINDS = [
  'photo',
  'steep',
  'glare',
  'scan',
  'screenshot',
  'chalk',
  'hedge',
  'hand',
  'watermark',
  'solved',
  'paths',
  'blots',
];

function diceOf(seed: string): Dice {
  const random = new Random(seed);
  const between = (low: number, high: number) => low + ((high - low) * random.below(1_000_000)) / 1_000_000;
  return { between, pick: (...choices) => random.pick(choices) };
}

function mazeFor(seed: string, kind: string, { between, pick }: Dice): Maze {
  const grid = pick('square', 'square', 'square', 'hex', 'polar', 'triangle');
  const most = ['hedge', 'hand', 'paths', 'steep'].includes(kind) ? 14 : 30;
  const size = Math.round(between(7, most) * (grid === 'polar' ? 0.5 : 1));
  const shape =
    grid !== 'polar' && size > 13 ? pick(undefined, undefined, undefined, 'heart', 'circle', 'star') : undefined;
  const ends =
    grid === 'polar' ? 'centre' : kind === 'blots' ? 'farthest' : pick('corners', 'corners', 'corners', 'farthest');
  return generate({
    grid,
    size,
    shape,
    ends,
    seed,
    algorithm: pick('kruskal', 'backtracker', 'prim'),
    loops: pick(0, 0, 0, 0.2),
  });
}

function coloursFor(kind: string, { pick }: Dice): string[] {
  if (kind === 'chalk') return pick(['#ffffff', '#1d2b3a'], ['#ffe9a8', '#000000'], ['#7fd4ff', '#20242c']);
  if (kind === 'hedge')
    return pick(['#2e7d32', '#f3e2b3'], ['#8d4e2a', '#bfe6a0'], ['#e65100', '#fff8e1'], ['#3f8f2f', '#ffffff']);
  if (kind === 'hand') return pick(['#1b2a7a', '#ffffff'], ['#666666', '#fbfaf4'], ['#111111', '#ffffff']);
  return pick(['#000000', '#ffffff'], ['#222222', '#fffdf2'], ['#1a237e', '#ffffff']);
}

/** A title, a caption, and perhaps a border, a figure by the start and a watermark. */
function decorate(
  context: SKRSContext2D,
  kind: string,
  ink: string,
  { width, height }: Canvas,
  { between, pick }: Dice,
): void {
  context.fillStyle = context.strokeStyle = ink;
  context.font = `${between(28, 56)}px ${canvasFontFamily()}`;
  context.textAlign = 'center';
  context.fillText(pick('Help the rabbit home!', '帮小兔子回家', 'MAZE 12', ''), width / 2, 100);
  context.font = `20px ${canvasFontFamily()}`;
  context.fillText(pick('Name: ________', 'Copyright Puzzle Press', ''), width / 2, height - 50);
  context.lineWidth = 3;
  if (pick(true, false, false)) context.strokeRect(20, 20, width - 40, height - 40);
  for (const x of pick([], [70], [70, width - 70])) {
    context.fillStyle = pick('#e53935', '#43a047', '#fdd835', '#1e88e5');
    context.beginPath();
    context.ellipse(x, height - 90, between(12, 35), between(12, 35), 0, 0, 7);
    context.fill();
  }
  context.fillStyle = `rgba(110, 110, 110, ${between(0.15, 0.45)})`;
  context.font = `bold 90px ${canvasFontFamily()}`;
  for (let y = 330; kind === 'watermark' && y < height; y += 300) context.fillText('stock pictures', width / 2, y);
}

/** `cut` walls off the route, so that there is none. `across` is the picture's width. */
export function sceneOf(seed: number, kind: string, { cut = false, across }: { cut?: boolean; across?: number } = {}) {
  const dice = diceOf(`${kind} ${seed}`);
  const { between, pick } = dice;
  const maze = mazeFor(`${kind} ${seed}`, kind, dice);
  const { layout } = maze.grid;
  for (let route = solve(maze); cut && route; route = solve(maze)) {
    const at = route.length >> 1;
    closeWall(maze, route[at - 1], maze.grid.sideTowards(route[at - 1], route[at]));
  }
  const page = createCanvas(1000, 1300);
  const context = page.getContext('2d');
  const [wallColour, background] = coloursFor(kind, dice);
  context.fillStyle = background;
  context.fillRect(0, 0, page.width, page.height);
  const cell = Math.min(between(720, 860) / layout.planeWidth, 940 / layout.planeHeight);
  const [left, top] = [(page.width - cell * layout.planeWidth) / 2, (page.height - cell * layout.planeHeight) / 2];
  const thickness = kind === 'hedge' ? between(0.6, 1) * layout.thickestWall : between(0.05, 0.16);
  const onRim = (end: number) => layout.faces(end) & ~maze.grid.sides[end];
  const options = {
    ...{
      cellSize: cell,
      wallWidth: Math.max(2, thickness * cell),
      wallColour,
      background,
      routeColour: pick('red', '#2f7de1'),
    },
    marks: pick(true, false) || !onRim(maze.start) || !(onRim(maze.goals[0]) || layout.round),
    ...(kind === 'blots' && { marks: false }),
    solution: kind === 'solved' && !cut,
    style: kind === 'paths' ? ('paths' as const) : undefined,
  };
  context.save();
  context.translate(left, top);
  context.scale(cell, cell);
  paintFigures(context, figuresOf(maze, styleOf(options), options));
  // Ends inked by hand, so large that they run into the walls.
  for (const end of kind === 'blots' ? [maze.start, maze.goals[0]] : []) {
    const [radius, aside] = [0.75 * layout.cellRadius, 0.3 * layout.cellRadius];
    context.fillStyle = wallColour;
    context.beginPath();
    context.arc(
      layout.centreX(end) + between(-aside, aside),
      layout.centreY(end) + between(-aside, aside),
      radius,
      0,
      7,
    );
    context.fill();
  }
  context.restore();
  decorate(context, kind, wallColour, page, dice);
  const { take, toPage, fromPage } = photographed(page, kind, cell, dice, across);
  const pixelOf = (end: number) => fromPage(left + cell * layout.centreX(end), top + cell * layout.centreY(end));
  const cellAt = (pixel: Pixel) => {
    const [x, y] = toPage(...pixel);
    return layout.cellUnder((x - left) / cell, (y - top) / cell);
  };
  return { take, maze, from: pixelOf(maze.start), to: pixelOf(maze.goals[0]), cellAt };
}

/** What is wrong with a path through a scene, or null. */
export function faultOf(
  { maze, cellAt }: Pick<ReturnType<typeof sceneOf>, 'maze' | 'cellAt'>,
  path: Pixel[],
): string | null {
  const cells = along(path, 1).map(cellAt);
  const within = cells.filter((cell) => maze.grid.has(cell));
  if (within.length < 0.9 * cells.length) return 'it goes round the outside';
  const [toGoal, toStart] = [distancesFrom(maze, maze.goals), distancesFrom(maze, [maze.start])];
  // A path may clip the corner of a third cell.
  const jumps = (cell: number, at: number) =>
    at > 0 && [toGoal, toStart].some((moves) => Math.abs(moves[cell] - moves[within[at - 1]]) > 3);
  if (toGoal[maze.start] < 0 || within.some(jumps)) return 'it crosses a wall';
  const joins = (first: number, last: number) => toStart[first] <= 1 && toGoal[last] <= 1;
  return joins(within[0], within[within.length - 1]) || joins(within[within.length - 1], within[0])
    ? null
    : 'it has other ends';
}
