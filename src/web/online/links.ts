import { mazeId } from '../../maze/code.ts';
import { ownAddress } from '../address.ts';
import { readStored, writeStored } from '../store/storage.ts';

/** Not the public address, which may be a static copy that knows no ids. */
export const shortLink = (id: string): string => `${ownAddress()}#/s/${id}`;

/** The short link that a maze came by, and whether its sender has been told that it was solved. */
export interface Arrival {
  version: 1;
  id: string;
  told: boolean;
}

export function arrivalOf(code: string): Arrival | undefined {
  const stored = readStored(`link.${mazeId(code)}`) as Arrival | undefined;
  if (stored?.version === 1) return stored;
  const id = /&s=(\w{12})/.exec(location.hash)?.[1];
  return id ? { version: 1, id, told: false } : undefined;
}

export function noteArrival(code: string, id: string, told = false): void {
  if (told || arrivalOf(code)?.id !== id) writeStored(`link.${mazeId(code)}`, { version: 1, id, told });
}
