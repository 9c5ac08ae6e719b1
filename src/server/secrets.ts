import { createHash, randomBytes, randomInt } from 'node:crypto';

export const sha256 = (data: string | Buffer): string => createHash('sha256').update(data).digest('base64url');

export const newToken = (): string => randomBytes(32).toString('base64url');

function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}

/** 71 bits in letters and digits alone, so that a chat app sees where a link ends. */
export const newId = (): string => randomText('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789', 12);

/** Read off one screen and typed on another, so it has no 0, O, 1, I or L. */
export const newPairingCode = (): string => randomText('23456789ABCDEFGHJKMNPQRSTUVWXYZ', 8);
