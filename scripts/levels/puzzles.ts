// Random walls almost never make a good puzzle on ice or with a chaser, so those are annealed: move one wall or
// piece at a time, and tend to keep what the real rules say is better.
import { bestPlay, idleMechanics, parOf } from '../../src/game/mechanics.testing.ts';
import { courseOf, startOf } from '../../src/game/rules.ts';
import { search } from '../../src/game/search.ts';
import { sideCounts } from '../../src/grid/grid.ts';
import { structureOf } from '../../src/maze/check.ts';
import { closeWall, openWall } from '../../src/maze/maze.ts';
import { difficultyOf } from '../../src/solve/difficulty.ts';
import { copyOf, freeCells } from './items.ts';

const ROUNDS = 5000;
const UNSOLVABLE = -1000;

function changed(from, random) {
  const maze = copyOf(from);
  const { grid, open, items } = maze;
  if (items.length > 0 && random.below(6) === 0) {
    const index = random.below(items.length);
    const cell = random.pick(freeCells(maze, items[index].kind === 'door' ? [2] : [1, 2, 3]));
    items[index] = { ...items[index], cell: cell ?? items[index].cell };
    return maze;
  }
  for (let left = 1 + random.below(2); left > 0; ) {
    const [cell, side] = [random.below(grid.size), random.below(6)];
    if (!(grid.sides[cell] & (1 << side))) continue;
    (open[cell] & (1 << side) ? closeWall : openWall)(maze, cell, side);
    left--;
  }
  const doorsStand = items.every(({ kind, cell }) => kind !== 'door' || sideCounts[open[cell]] === 2);
  return doorsStand && structureOf(maze).regions === structureOf(from).regions ? maze : from;
}

/** A long solution, among many other places to stop, most of which do not lose the game. */
function iceMerit(maze, play, { par }) {
  const course = courseOf(maze);
  const arrivals = new Map();
  const note = ({ spot, before }) => arrivals.set(spot, [...(arrivals.get(spot) ?? []), before.spot]);
  search(course, startOf(course), () => false, note);
  const winning = new Set(maze.goals);
  for (const spot of winning) for (const from of arrivals.get(spot) ?? []) winning.add(from);
  const traps = 1 - winning.size / (arrivals.size + 1);
  const slid = play.reduce((sum, { path }) => sum + path.length, 0);
  const decoys = Math.min(3, winning.size / par);
  return -Math.abs(play.length - par) + 5 * decoys + 6 * Math.min(2.6, slid / play.length) - 15 * Math.abs(traps - 0.1);
}

/** The chaser forces a detour of the wanted length, and stays on the move rather than stuck from the start. */
function chaseMerit(maze, play, { detour }) {
  const alone = parOf({ ...maze, items: maze.items.filter(({ kind }) => kind !== 'chaser') });
  const hunting = play.filter(({ chasers, before }) => `${chasers}` !== `${before.chasers}`).length;
  return -Math.abs(play.length - alone - detour) + 14 * Math.min(0.6, hunting / play.length);
}

function merit(maze, recipe, toBeat) {
  const play = bestPlay(maze);
  if (play.length === 0) return UNSOLVABLE;
  const { cells, loops } = structureOf(maze);
  let score = (recipe.ice ? iceMerit : chaseMerit)(maze, play, recipe);
  score -= 40 * Math.max(0, Math.abs(loops / cells - (recipe.ice ? 0.22 : 0.14)) - 0.08);
  // The dearer tests only take points away, so a maze that has already lost skips them.
  if (score > toBeat) score -= 4 * Math.abs((difficultyOf(maze) ?? recipe.difficulty) - recipe.difficulty);
  return score > toBeat ? score - 12 * idleMechanics(maze).length : score;
}

export function annealed(first, recipe, random) {
  let [maze, score] = [first, UNSOLVABLE];
  for (let round = 0; round < ROUNDS; round++) {
    const toBeat = score + 0.8 * (1 - round / ROUNDS) ** 2 * Math.log(random.fraction());
    const next = changed(maze, random);
    const nextScore = next === maze ? score : merit(next, recipe, toBeat);
    if (nextScore >= toBeat) [maze, score] = [next, nextScore];
  }
  return maze;
}
