/** A 32-bit hash of text. Every step can be undone, so changing any one character always changes the result. */
export function hashText(text: string, salt = 0): number {
  let hash = Math.imul(salt + 1, 0x9e3779b1);
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ text.length, 0x297a2d39);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export const HASH_DIGITS = 7;

/** The hash as seven lower-case letters and digits. */
export function hashDigits(text: string, salt = 0): string {
  return hashText(text, salt).toString(36).padStart(HASH_DIGITS, '0');
}
