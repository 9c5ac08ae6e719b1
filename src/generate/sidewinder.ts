// Cut each row into runs of random length, and open each run upward from one random cell.
// The texture has a vertical grain and one unbroken corridor along the top: going up, you never meet a dead end.
import { EAST } from '../grid/square.ts';
import { type Maze, openWall } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import { Step, type Trace } from '../maze/trace.ts';
import { pickSide } from './pick.ts';
import { sidesUp } from './rows.ts';

export function sidewinder(maze: Maze, random: Random, trace?: Trace): void {
  const { grid } = maze;
  const { sides, layout } = grid;
  const up = sidesUp(grid);
  for (let row = 0; row < layout.height; row++) {
    const start = layout.cellAt(0, row);
    const last = start + layout.width - 1;
    for (let cell = start, run = start; cell <= last; cell++) {
      // Every other triangle has no way up, and must not be left as a run of its own.
      const mayEnd = row > 0 && (cell > run || sides[cell] & up) && (cell + 1 < last || sides[last] & up);
      if (cell < last && !(mayEnd && random.next() < 0)) {
        openWall(maze, cell, EAST);
        trace?.add(Step.open, cell, EAST);
      } else if (row > 0) {
        let door = run + random.below(cell - run + 1);
        if (!(sides[door] & up)) door += door > run ? -1 : 1;
        const side = pickSide(sides[door] & up, random.next());
        openWall(maze, door, side);
        trace?.add(Step.open, door, side);
        run = cell + 1;
      }
    }
  }
}
