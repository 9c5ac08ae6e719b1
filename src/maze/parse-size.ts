import { optionError } from './error.ts';

/** Reads a size as people type it: `20`, `20x30`, `20 × 30`, `20*30`, in ASCII or full-width digits. */
export function parseSize(text: string): { width: number; height: number } {
  const match = /^([-−]?\d+)(?:\s*[x×*]\s*([-−]?\d+))?$/i.exec(text.normalize('NFKC').trim());
  if (!match) throw optionError('size', text.trim() || '""', 'give a whole number, such as 20, or two, such as 20x30');
  const [width, height] = [Number(match[1]), Number(match[2] ?? match[1])];
  if (!(width >= 1 && height >= 1)) throw optionError('size', text.trim(), 'a maze needs at least 1 cell a side');
  return { width, height };
}
