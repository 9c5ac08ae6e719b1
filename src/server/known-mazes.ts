import { isDate } from '../game/calendar.ts';
import { LEVEL_COUNT, levelCode } from '../game/campaign.ts';
import { dailyMaze } from '../game/daily.ts';
import { decode, encode } from '../maze/code.ts';
import type { Maze } from '../maze/maze.ts';
import type { Database } from './db/tables.ts';
import { limits } from './limits.ts';
import { sha256 } from './secrets.ts';
import { codeOf, hashFinder } from './store/mazes.ts';

export interface KnownMaze {
  maze: Maze;
  code: string;
  /** Keys its leaderboard. It is taken of the code as `encode` writes it, since one maze has other spellings. */
  hash: string;
  gift: boolean;
}

/** About how many bytes of mazes stay decoded. */
const CACHE_BYTES = 64 << 20;
const weightOf = ({ maze, code }: KnownMaze): number => 8 * maze.grid.size + code.length + 4096;

function known(maze: Maze): KnownMaze {
  const code = encode(maze);
  return { maze, code, hash: sha256(code), gift: Boolean(maze.reveal || maze.note) };
}

export const knownByCode = (code: string): KnownMaze => known(decode(code, { maxCells: limits.mazeCells }));

/** Whether a date has begun anywhere. The first time zone is UTC+14. */
function hasBegun(date: string): boolean {
  return isDate(date) && Date.now() >= Date.parse(`${date}T00:00:00+14:00`);
}

/** `daily-2027-01-31` and `level-12` name mazes that the server makes itself. */
async function builtIn(id: string): Promise<KnownMaze | undefined> {
  const date = /^daily-(.*)$/.exec(id)?.[1];
  if (date && hasBegun(date)) return known(dailyMaze(date));
  const level = Number(/^level-([1-9]\d*)$/.exec(id)?.[1]);
  return level <= LEVEL_COUNT ? knownByCode(await levelCode(level)) : undefined;
}

/** Finds the maze with an id. Only decoding is cached: whether a saved maze still exists is always asked anew. */
export function mazeFinder(db: Database): (id: string) => Promise<KnownMaze | undefined> {
  const hashOf = hashFinder(db);
  const cache = new Map<string, KnownMaze>();
  let weight = 0;

  async function cached(key: string, make: () => Promise<KnownMaze | undefined>): Promise<KnownMaze | undefined> {
    const found = cache.get(key) ?? (await make());
    if (!found || cache.has(key)) return found;
    cache.set(key, found);
    weight += weightOf(found);
    for (const [oldest, entry] of cache) {
      if (weight <= CACHE_BYTES) break;
      cache.delete(oldest);
      weight -= weightOf(entry);
    }
    return found;
  }

  return async (id) => {
    if (id.includes('-')) return cached(`built in ${id}`, () => builtIn(id));
    const hash = await hashOf(id);
    if (!hash) return undefined;
    return cached(hash, async () => {
      const code = await codeOf(db, id);
      return code ? knownByCode(code) : undefined;
    });
  };
}
