// One save a maze, keyed by the maze's id, so that no game ever replaces another.
import { isNewer, readStored, watchStored, writeStored } from './storage.ts';

const VERSION = 1;

export interface Save {
  log: string;
  ms: number;
  won: boolean;
}

const keyOf = (id: string): string => `game.${id}`;

export function readSave(id: string): Save {
  const stored = Object(readStored(keyOf(id)));
  const sound = stored.version === VERSION && typeof stored.log === 'string' && stored.ms >= 0;
  return sound ? { log: stored.log, ms: Number(stored.ms), won: stored.won === true } : { log: '', ms: 0, won: false };
}

/** Whether the save will outlast this tab. One from a newer release is left as it is. */
export function writeSave(id: string, save: Save): boolean {
  return !isNewer(readStored(keyOf(id)), VERSION) && writeStored(keyOf(id), { version: VERSION, ...save });
}

export function isUnderWay(id: string): boolean {
  const { log, won } = readSave(id);
  return log !== '' && !won;
}

export function watchSave(id: string, changed: () => void): () => void {
  return watchStored(keyOf(id), changed);
}
