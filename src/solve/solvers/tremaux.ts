// Chalks each passage that it walks. It turns round when a new passage leads somewhere known, prefers unmarked
// passages, and never walks one a third time. The passages marked once are the route.
import { lowestSide } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { cellOf, exits, sideBack, spotLimit, stepFrom } from '../../maze/spots.ts';
import { Step, type Trace } from '../../maze/trace.ts';
import { Walker } from './walker.ts';

export function tremaux(maze: Maze, trace?: Trace): number[] | null {
  const walker = new Walker(maze, trace);
  const [once, twice] = [new Uint8Array(spotLimit(maze)), new Uint8Array(spotLimit(maze))];
  const chalk = (spot: number, side: number): void => {
    twice[spot] |= once[spot] & (1 << side);
    once[spot] |= 1 << side;
  };
  while (!walker.arrived) {
    const { spot } = walker;
    const ways = exits(maze, spot) & ~once[spot] || once[spot] & ~twice[spot];
    if (ways === 0) return null;
    const side = lowestSide(ways);
    const next = stepFrom(maze, spot, side);
    const turnsRound = once[next] !== 0 && !(once[spot] & (1 << side));
    for (let marks = turnsRound ? 2 : 1; marks > 0; marks--) {
      chalk(spot, side);
      chalk(next, sideBack(maze, spot, side));
    }
    if (turnsRound) for (const at of [next, spot]) trace?.add(Step.visit, cellOf(maze, at));
    else walker.step(side);
  }
  return walker.path;
}
