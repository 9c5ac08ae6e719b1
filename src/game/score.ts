import type { Maze } from '../maze/maze.ts';

/** Moves a second, undos included. No control plays faster, and the server refuses a time that would need to. */
export const TOP_SPEED = 60;

/** The fewest milliseconds that so many moves can take. The clock starts on the first. */
export function leastTime(moves: number): number {
  return Math.floor((Math.max(0, moves - 1) * 1000) / TOP_SPEED);
}

/** Milliseconds left in a time trial, which is lost below 0. Infinity in any other maze. */
export function timeLeft({ rules }: Maze, ms: number): number {
  return rules?.seconds ? rules.seconds * 1000 - ms : Infinity;
}

/** The most moves that earn three stars, and two. In the dark some wrong turns are nobody's fault. */
export function starLimits({ rules }: Maze, par: number): [number, number] {
  const slack = Math.max(2, Math.round(par * (rules?.sight ? 0.6 : 0.15)));
  return [par + slack, par + Math.max(par, 3 * slack)];
}

/** Finishing earns one star, and a hint caps a run at two. */
export function starsFor(maze: Maze, par: number, { moves, hints }: { moves: number; hints: number }): number {
  const [three, two] = starLimits(maze, par);
  return moves <= three && hints === 0 ? 3 : moves <= two ? 2 : 1;
}
