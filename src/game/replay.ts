import type { Maze } from '../maze/maze.ts';
import { Game } from './game.ts';
import { leastTime, timeLeft } from './score.ts';

/** Cells slid over in one replay. One move on ice can cross a whole maze, so a log's length does not bound the work. */
const MOST_CELLS_SLID = 1_000_000;

export type Verdict = { ok: true; moves: number; hints: number } | { ok: false; problem: string };

/** Whether a log reaches the goal by the rules, in a time that could be true. It proves the route, not the clock. */
export function judgeRun(maze: Maze, log: string, ms: number): Verdict {
  const refuse = (problem: string): Verdict => ({ ok: false, problem });
  const game = new Game(maze);
  for (let at = 0, slid = 0; at < log.length; at++) {
    if (!game.play(log[at])) {
      const { state } = game.position;
      const why = { playing: 'cannot be made there', won: 'comes after the goal', caught: 'comes after being caught' };
      return refuse(`move ${at + 1} (${JSON.stringify(log[at])}) ${why[state]}`);
    }
    slid += Math.max(0, game.position.path.length - 1);
    if (slid > MOST_CELLS_SLID) return refuse(`a run may slide over at most ${MOST_CELLS_SLID} cells`);
  }
  const { moves, hints, position } = game;
  if (position.state !== 'won') return refuse('these moves do not reach the goal');
  if (!(ms >= leastTime(moves))) return refuse(`${moves} moves take at least ${leastTime(moves)} ms`);
  if (timeLeft(maze, ms) < 0) return refuse(`this maze must be finished within ${maze.rules?.seconds} seconds`);
  return { ok: true, moves, hints };
}
