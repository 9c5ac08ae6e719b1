// Requests that wait in storage until the server takes them. Each has a key of its own, so tabs never overwrite
// each other, and each is one that the server can take twice with the effect of once.
import { type ReadonlySignal, signal } from '@preact/signals';
import { readStored, removeStored, storedKeys, writeStored } from '../store/storage.ts';
import { account } from './account.ts';
import { type ApiError, request } from './request.ts';

const PREFIX = 'online.outbox.';
const VERSION = 1;

export interface Letter {
  method: string;
  path: string;
  body?: unknown;
  /** It can go without a player. */
  anonymous?: boolean;
}

const list = (): string[] => storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
const keys = signal(list());

/** The keys of what is still to be sent. */
export const waiting: ReadonlySignal<string[]> = keys;
/** The status with which the server turned a letter down for good, by its key. */
export const refusals = new Map<string, number>();

/** A letter replaces one with the same key. They are sent in the order of their keys. */
export function enqueue(key: string, letter: Letter): void {
  refusals.delete(key);
  writeStored(PREFIX + key, { version: VERSION, ...letter });
  keys.value = list();
}

export function emptyOutbox(): void {
  for (const key of list()) removeStored(PREFIX + key);
  keys.value = [];
}

/** Throws at the first letter that should be tried again later. */
export async function sendOutbox(): Promise<void> {
  for (const key of list().sort()) {
    const letter = readStored(PREFIX + key) as (Letter & { version: number }) | undefined;
    if (letter?.version !== VERSION || !(letter.anonymous || account.peek()?.token)) continue;
    await request(letter.method, letter.path, letter.body).catch((error: ApiError) => {
      if (!error.final) throw error;
      refusals.set(key, error.status);
    });
    if (JSON.stringify(readStored(PREFIX + key)) === JSON.stringify(letter)) removeStored(PREFIX + key);
  }
  keys.value = list();
}
