// One save a maze, keyed by the maze's id, so that no game ever replaces another.
import { isNewer, readStored, watchStored, writeStored } from './storage.ts';

const VERSION = 1;

export interface Save {
  log: string;
  ms: number;
  won: boolean;
  /** What a restart threw away, until the next move. */
  abandoned?: Save;
}

const keyOf = (id: string): string => `game.${id}`;

export const NO_SAVE: Save = { log: '', ms: 0, won: false };

function soundSave({ log, ms, won, abandoned }: Save): Save | undefined {
  if (typeof log !== 'string' || !(ms >= 0)) return undefined;
  return { log, ms: Number(ms), won: won === true, abandoned: abandoned && soundSave(abandoned) };
}

export function readSave(id: string): Save {
  const stored = Object(readStored(keyOf(id)));
  return (stored.version === VERSION && soundSave(stored)) || NO_SAVE;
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
