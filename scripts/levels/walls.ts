import { generate } from '../../src/generate/generate.ts';
import { difficultyOf } from '../../src/solve/difficulty.ts';
import { measure } from '../../src/solve/measure.ts';
import { solve } from '../../src/solve/solve.ts';

const MOST_TRIES = 3000;
const SHORTLIST = 40;
/** Columns and rows for each unit of size, so that every grid comes out upright, like a phone. */
const PROPORTIONS = { square: [1, 1.4], hex: [0.95, 1.6], triangle: [1.5, 1.25], polar: [0.7, 1] };
const SHAPE_PROPORTIONS = { square: [1, 1], hex: [1, 1.15], triangle: [1.7, 1], polar: [0.7, 1] };

/** A route that visits most cells leaves nothing to get wrong, and one that visits few is over at once. */
function isBalanced(maze) {
  const { routeShare, decisions, cells } = measure(maze);
  return (
    routeShare > (cells < 400 ? 0.16 : 0.12) &&
    routeShare < (cells < 50 ? 0.7 : 0.55) &&
    decisions >= Math.min(8, cells / 16)
  );
}

/** A good route roams the whole maze, often turns away from the goal, and does not just follow the border. */
function routeMerit(maze) {
  const { grid } = maze;
  const { layout } = grid;
  const route = solve(maze);
  const gap = (from, to) =>
    Math.hypot(layout.centreX(from) - layout.centreX(to), layout.centreY(from) - layout.centreY(to));
  const share = (list, holds) => list.filter(holds).length / list.length;
  const cells = [...maze.open.keys()].filter((cell) => grid.has(cell));
  const reach = Math.sqrt(cells.length) / 6;
  const roams = share(cells, (cell) => route.some((step) => gap(cell, step) <= Math.max(1, reach)));
  const turnsAway = share(route, (cell, at) => at > 0 && gap(cell, route.at(-1)) > gap(route[at - 1], route.at(-1)));
  const onBorder = share(route, (cell) => grid.sides[cell] !== layout.faces(cell));
  return roams + turnsAway - 0.7 * onBorder + (0.8 * measure(maze).decisions) / route.length;
}

/** Mazes of the recipe's difficulty, best first. Sizes start a little small for it: the fewer cells, the more each deceives. */
export function wallsFor(recipe, seed) {
  const { grid = 'square', shape, size, difficulty, least = 0, loops, weave, straightness } = recipe;
  const algorithm = straightness ? 'kruskal' : recipe.algorithm;
  const ends = recipe.ends ?? (shape ? 'farthest' : grid === 'polar' ? 'centre' : 'corners');
  const [across, down] = (shape ? SHAPE_PROPORTIONS : PROPORTIONS)[grid];
  const usual = Math.max(least, (shape ? 4.6 : 3.1) * 1.26 ** difficulty);
  const found = [];
  for (let attempt = 0; attempt < MOST_TRIES && found.length < SHORTLIST; attempt++) {
    const side = Math.max(least, usual * (1 + ((attempt % 2 ? 1 : -0.5) * attempt) / MOST_TRIES));
    const [width, height] = size ?? [Math.round(side * across), Math.round(side * down)];
    const options = { width, height, grid, shape, algorithm, loops, weave, straightness, ends };
    const maze = generate({ ...options, seed: `${seed}/${attempt}` });
    if (Math.abs(difficultyOf(maze) - difficulty) < 0.15 && isBalanced(maze)) found.push([routeMerit(maze), maze]);
  }
  return found.sort(([one], [other]) => other - one).map(([, maze]) => maze);
}
