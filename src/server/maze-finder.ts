import type { Database } from './db/tables.ts';
import { builtIn, isBuiltIn, type KnownMaze, knownByCode } from './known-mazes.ts';
import { codeOf, hashFinder } from './store/mazes.ts';

/** Each finds by id. Only `maze` decodes a saved maze, which for a large one takes real time. */
export interface MazeFinder {
  code(id: string): Promise<string | undefined>;
  hash(id: string): Promise<string | undefined>;
  maze(id: string): Promise<KnownMaze | undefined>;
}

/** About how many bytes of mazes stay decoded. */
const CACHE_BYTES = 128 << 20;
const weightOf = ({ maze: { grid }, code }: KnownMaze): number =>
  2 * grid.size + (grid.tableRows?.byteLength ?? 0) + code.length + 4096;

/** Only decoding is cached: whether a saved maze still exists is always asked anew. */
export function mazeFinder(db: Database): MazeFinder {
  const hashOf = hashFinder(db);
  const cache = new Map<string, KnownMaze>();
  let weight = 0;

  function keep(key: string, found: KnownMaze | undefined): KnownMaze | undefined {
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

  async function made(id: string): Promise<KnownMaze | undefined> {
    return cache.get(`made ${id}`) ?? keep(`made ${id}`, await builtIn(id));
  }

  async function saved(id: string): Promise<KnownMaze | undefined> {
    const hash = await hashOf(id);
    if (!hash) return undefined;
    const code = cache.has(hash) ? undefined : await codeOf(db, id);
    // Another request may have decoded it meanwhile.
    return cache.get(hash) ?? (code ? keep(hash, knownByCode(code)) : undefined);
  }

  return {
    code: async (id) => (isBuiltIn(id) ? (await made(id))?.code : codeOf(db, id)),
    hash: async (id) => (isBuiltIn(id) ? (await made(id))?.hash : hashOf(id)),
    maze: (id) => (isBuiltIn(id) ? made(id) : saved(id)),
  };
}
