// What this device remembers of levels besides progress: the ghosts, and which level `/` opens.
import { LAST_LEVEL, LEVEL_COUNT, levelCode } from '../../../game/campaign.ts';
import type { Recording } from '../../../game/ghost.ts';
import type { Best } from '../../../game/progress.ts';
import { starsFor } from '../../../game/score.ts';
import { mazeId } from '../../../maze/code.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Win } from '../../play/props.ts';
import { addProgress, progress } from '../../store/progress.ts';
import { isNewer, readStored, writeStored } from '../../store/storage.ts';

const VERSION = 1;

function read<Value>(key: string): Value | undefined {
  const stored = readStored(key) as (Value & { version?: number }) | undefined;
  return stored?.version === VERSION ? stored : undefined;
}

function write(key: string, value: object): void {
  if (!isNewer(readStored(key), VERSION)) writeStored(key, { version: VERSION, ...value });
}

export function resultOf(maze: Maze, win: Win): Best {
  return { stars: starsFor(maze, win.par, win), moves: win.moves, ms: Math.round(win.ms) };
}

/** The fastest run of a level on this device. */
export function readGhost(code: string): (Recording & { ms: number }) | undefined {
  return read(`ghost.${mazeId(code)}`);
}

export function noteOpened(level: number): void {
  write('level', { level });
}

export function noteWin(level: number, code: string, maze: Maze, win: Win): void {
  const { log, times, ms } = win;
  addProgress({ level, mazes: { [mazeId(code)]: resultOf(maze, win) } });
  // Endless levels are many and long, and their ghosts would crowd saved games out of storage.
  if (level <= LEVEL_COUNT && ms < (readGhost(code)?.ms ?? Infinity))
    write(`ghost.${mazeId(code)}`, { log, times, ms });
}

/** The first level not yet won, counting from the one last opened. */
export async function currentLevel(): Promise<number> {
  const { level: highest, mazes } = progress.peek();
  let level = read<{ level: number }>('level')?.level ?? highest + 1;
  while (level <= LEVEL_COUNT && mazeId(await levelCode(level)) in mazes) level++;
  return level > LEVEL_COUNT ? Math.min(LAST_LEVEL, Math.max(level, highest + 1)) : level;
}
