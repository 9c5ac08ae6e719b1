// How good a puzzle a maze is: where its route goes, and how well its wrong turns mislead. It looks at walls alone.
import { lowestSide } from '../grid/grid.ts';
import { distancesFrom, sideNearer } from '../maze/flood.ts';
import type { Maze } from '../maze/maze.ts';
import { cellOf, exits, spotLimit, spotsAlong, stepFrom } from '../maze/spots.ts';
import { countZones, zonesOf } from './zones.ts';

function reachOf({ grid }: Maze, route: number[]): number {
  const { kept, bitOf } = zonesOf(grid);
  return countZones(kept & route.reduce((entered, cell) => entered | bitOf(cell), 0)) / countZones(kept);
}

function countTrails(maze: Maze, depths: Int32Array, deep: number): number {
  const followed = new Uint8Array(depths.length);
  let trails = 0;
  for (let tip = 0; tip < depths.length; tip++) {
    if (depths[tip] !== deep) continue;
    for (let spot = tip; depths[spot] > 0 && !followed[spot];) {
      followed[spot] = 1;
      if (depths[spot] === 1) trails++;
      spot = stepFrom(maze, spot, sideNearer(maze, depths, spot));
    }
  }
  return trails;
}

/** The unwalked neighbour nearest the target, or -1. */
function nearestUnwalked(maze: Maze, walked: Uint8Array, spot: number, target: number): number {
  const { layout } = maze.grid;
  let choice = -1;
  for (let rest = exits(maze, spot); rest !== 0; rest &= rest - 1) {
    const next = stepFrom(maze, spot, lowestSide(rest));
    if (walked[next]) continue;
    // Gaps are slow to work out, and most cells leave no choice.
    if (choice < 0 || layout.squaredGap(cellOf(maze, next), target) < layout.squaredGap(cellOf(maze, choice), target))
      choice = next;
  }
  return choice;
}

/**
 * How many cells off the route a walker enters who takes the unwalked way nearest the target, and backs up when stuck.
 * The count stops at `most`.
 */
function strayed(maze: Maze, depths: Int32Array, from: number, target: number, most: number): number {
  const walked = new Uint8Array(spotLimit(maze));
  let count = 0;
  walked[from] = 1;
  for (const path = [from]; path.length > 0 && !walked[target] && count < most;) {
    const choice = nearestUnwalked(maze, walked, path[path.length - 1], target);
    if (choice < 0) path.pop();
    else {
      path.push(choice);
      walked[choice] = 1;
      if (depths[choice] > 0) count++;
    }
  }
  return count;
}

export function qualityOf(maze: Maze, route: number[], cells: number): Record<'reach' | 'trails' | 'lost', number> {
  const depths = distancesFrom(maze, spotsAlong(maze, route));
  const [start, goal] = [route[0], route[route.length - 1]];
  const fromStart = strayed(maze, depths, start, goal, cells);
  return {
    reach: reachOf(maze, route),
    trails: countTrails(maze, depths, Math.ceil(Math.sqrt(cells) / 2)),
    lost: strayed(maze, depths, goal, start, fromStart) / cells,
  };
}
