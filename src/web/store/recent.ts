// Which game `/` comes back to, and the mazes that the menu lists.
import type { Layout } from '../../grid/layout.ts';
import { isNewer, readStored, removeStored, storedKeys, writeStored } from './storage.ts';

const VERSION = 1;
const LAST = 'last';
const RECENT = 'recent.';
/** Each holds a whole link, so the list is bounded. A maze that drops off it keeps its save. */
const MOST_RECENT = 50;

export interface Recent extends Pick<Layout, 'kind' | 'width' | 'height'> {
  /** The maze's id. */
  id: string;
  /** The route that opens it. */
  hash: string;
  gift?: boolean;
  /** When it was last opened. */
  at: number;
}

function read(key: string): Recent | undefined {
  const stored = Object(readStored(key));
  return stored.version === VERSION && typeof stored.hash === 'string' ? stored : undefined;
}

function write(key: string, value: object): void {
  if (!isNewer(readStored(key), VERSION)) writeStored(key, { version: VERSION, ...value });
}

/** The route of the unfinished game last played, or ''. */
export function lastGame(): string {
  return read(LAST)?.hash ?? '';
}

export function setLastGame(hash: string): void {
  if (hash !== lastGame()) write(LAST, { hash });
}

/** Newest first. */
export function recentMazes(): Recent[] {
  return storedKeys(RECENT)
    .flatMap((key) => read(key) ?? [])
    .sort((one, other) => other.at - one.at);
}

export function addRecent(recent: Omit<Recent, 'at'>): void {
  write(RECENT + recent.id, { ...recent, at: Date.now() });
  for (const { id } of recentMazes().slice(MOST_RECENT)) removeRecent(id);
}

function removeRecent(id: string): void {
  if (read(RECENT + id)) removeStored(RECENT + id);
}
