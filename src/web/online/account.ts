import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { isNewer, readStored, removeStored, watchStored, writeStored } from '../store/storage.ts';

const KEY = 'online.account';
const VERSION = 1;

export interface Account {
  name: string;
  /** Missing while the player was made offline, and the server has yet to hear of them. */
  token?: string;
}

/** A token that the server turned down. It stays stored, in case the server only had the wrong database today. */
const refused = signal<string | null>(null);

export function storedAccount(): Account | null {
  const stored = readStored(KEY) as (Account & { version: number }) | undefined;
  return stored?.version === VERSION && stored.token !== refused.peek() ? stored : null;
}

const current = signal(storedAccount());
function reload(): void {
  current.value = storedAccount();
}
watchStored(KEY, reload);

export const account: ReadonlySignal<Account | null> = current;

export function setAccount(next: Account | null): void {
  if (!isNewer(readStored(KEY), VERSION)) {
    if (next) writeStored(KEY, { version: VERSION, name: next.name, token: next.token });
    else removeStored(KEY);
  }
  current.value = next;
}

/** Whether this device has lost its player because the server turned its token down. */
export const isUnpaired = computed(() => refused.value !== null && !current.value);

export function tokenWasRefused(token: string): void {
  refused.value = token;
  reload();
}
