import { lowestSide, sideCounts } from '../grid/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { exits, sideBack, spotLimit, stepFrom } from '../maze/spots.ts';

/**
 * Fills dead ends in from their tips, `depth` cells deep, sparing the start and goals.
 * Returns the exits that each spot has left: none for a filled one.
 */
export function fillDeadEnds(maze: Maze, depth: number, onFill?: (spot: number) => void): Uint8Array {
  const left = new Uint8Array(spotLimit(maze));
  const isEnd = new Uint8Array(left.length);
  for (const end of [maze.start, ...maze.goals]) isEnd[end] = 1;
  const isTip = (spot: number): boolean => sideCounts[left[spot]] === 1 && isEnd[spot] === 0;
  let tips: number[] = [];
  for (let spot = 0; spot < left.length; spot++) {
    left[spot] = exits(maze, spot);
    if (isTip(spot)) tips.push(spot);
  }
  for (let round = 0; round < depth && tips.length > 0; round++) {
    const nextTips: number[] = [];
    for (const tip of tips) {
      onFill?.(tip);
      if (left[tip] === 0) continue;
      const side = lowestSide(left[tip]);
      const next = stepFrom(maze, tip, side);
      left[tip] = 0;
      left[next] &= ~(1 << sideBack(maze, tip, side));
      if (isTip(next)) nextTips.push(next);
    }
    tips = nextTips;
  }
  return left;
}
