// Every cell starts alone. Walls are taken in random order and removed when they part two regions.
// The texture is many short dead ends, with no grain.
import { ALL_SIDES, lowestSide } from '../grid/grid.ts';
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';

export function kruskal(maze: Maze, random: Random, trace?: Trace, _straightness = 0, early = false): void {
  const { grid } = maze;
  const parents = Int32Array.from({ length: grid.size }, (_, cell) => cell);
  const rootOf = (from: number): number => {
    let cell = from;
    for (; parents[cell] !== cell; cell = parents[cell]) parents[cell] = parents[parents[cell]];
    return cell;
  };
  const walls: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    for (let rest = grid.sides[cell] & ALL_SIDES; rest !== 0; rest &= rest - 1) {
      if (grid.neighbour(cell, lowestSide(rest)) > cell) walls.push(cell * 8 + lowestSide(rest));
    }
  }
  for (const wall of random.shuffle(walls)) {
    if (early && rootOf(maze.start) === rootOf(maze.goals[0])) return;
    const [cell, side] = [wall >> 3, wall & 7];
    const [here, there] = [rootOf(cell), rootOf(grid.neighbour(cell, side))];
    if (here === there) continue;
    parents[here] = there;
    openWall(maze, cell, side);
    trace?.add(Step.open, cell, side);
  }
}
