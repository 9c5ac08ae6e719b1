// Maze codes too long for the address bar or for local storage.
import { createStore, get, set } from 'idb-keyval';
import { mazeId } from '../../maze/code.ts';
import { cannotSave } from './storage.ts';

/** This tab's own, which play even where nothing can be stored. */
const held = new Map<string, string>();
const store = createStore('migong-codes', 'codes');

/** Returns the id that `keptCode` takes. */
export async function keepCode(code: string): Promise<string> {
  const id = mazeId(code);
  held.set(id, code);
  try {
    await set(id, code, store);
  } catch {
    cannotSave.value = true;
  }
  return id;
}

export async function keptCode(id: string): Promise<string | undefined> {
  try {
    return held.get(id) ?? (await get<string>(id, store));
  } catch {
    return undefined;
  }
}
