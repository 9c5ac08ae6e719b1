import type { Maze } from '../maze/maze.ts';
import { Game } from './game.ts';

/** A finished game's log, and when each entry was played. */
export interface Recording {
  log: string;
  times: number[];
}

/** Where a past run stood at any time on the game's clock. Constant time a frame while the clock runs forward. */
export function ghostOf(maze: Maze, { log, times }: Recording): (ms: number) => number {
  const game = new Game(maze);
  const spots = [maze.start];
  for (const entry of log) if (game.play(entry)) spots.push(game.position.spot);
  let played = 0;
  return (ms) => {
    if (played > 0 && times[played - 1] > ms) played = 0;
    while (played < spots.length - 1 && times[played] <= ms) played++;
    return spots[played];
  };
}
