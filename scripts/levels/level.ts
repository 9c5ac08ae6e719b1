import { bestPlay, idleMechanics, isExhaustible, parOf, secondsToPlay } from '../../src/game/mechanics.testing.ts';
import { generate } from '../../src/generate/generate.ts';
import { Random } from '../../src/maze/random.ts';
import { addKeys, addPortals, copyOf, freeCells } from './items.ts';
import { annealed } from './puzzles.ts';
import { wallsFor } from './walls.ts';

const PLACINGS = 150;

const isSound = (maze) => parOf(maze) !== null && idleMechanics(maze).length === 0;

/** Items should send the player through much of the maze, spread evenly, and seldom over the same ground. */
function placingMerit(maze) {
  const play = bestPlay(maze);
  const stops = [0, ...play.keys()].filter(
    (at, index) =>
      index === 0 || at === play.length - 1 || play[at].path.length > 1 || play[at].keys !== play[at].before.keys,
  );
  const shortestLeg = Math.min(...stops.slice(1).map((at, index) => at - stops[index]));
  const fresh = new Set(play.map(({ spot }) => spot)).size;
  return fresh - 0.8 * (play.length - fresh) + shortestLeg;
}

function withItems(walls, { keys = 0, portals = 0 }, random) {
  let [best, most] = [keys + portals > 0 ? null : walls, -Infinity];
  for (let left = best ? 0 : PLACINGS; left > 0; left--) {
    const maze = copyOf(walls);
    if ((portals && !addPortals(maze, portals, random)) || !addKeys(maze, keys, random) || !isSound(maze)) continue;
    const merit = placingMerit(maze);
    if (merit > most) [best, most] = [maze, merit];
  }
  return best;
}

function puzzle(recipe, seed, random) {
  const { grid, shape, size, ice, keys = 0, chasers = [] } = recipe;
  for (;;) {
    const options = { width: size[0], height: size[1], grid, shape, ends: shape ? 'farthest' : 'corners' };
    const first = copyOf(generate({ ...options, loops: 0.8, seed: `${seed}/${random.next()}` }));
    if (!addKeys(first, keys, random)) continue;
    for (const steps of chasers) {
      first.items.push({ kind: 'chaser', group: steps - 1, cell: random.pick(freeCells(first, [1, 2, 3])) });
    }
    const maze = annealed({ ...first, rules: ice ? { ice: 1 } : {} }, recipe, random);
    if (isSound(maze) && isExhaustible(maze)) return maze;
  }
}

/** The maze for one recipe: solvable, and with no mechanic that could be taken away unnoticed. */
export function makeLevel(recipe, seed) {
  const random = new Random(seed);
  if (recipe.ice || recipe.chasers) return puzzle(recipe, seed, random);
  for (const walls of wallsFor(recipe, seed)) {
    const maze = withItems(walls, recipe, random);
    if (!maze) continue;
    const seconds = recipe.leeway && 5 * Math.ceil((secondsToPlay(maze) * recipe.leeway) / 5);
    maze.rules = { sight: recipe.sight, seconds };
    if (isSound(maze)) return maze;
  }
  throw new Error(`${seed}: no maze fits ${JSON.stringify(recipe)}`);
}
