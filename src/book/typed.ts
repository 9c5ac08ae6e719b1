// Options as people type and paste them.
import { charactersOf } from '../draw/ink/wrap.ts';
import { oneLine } from '../formats/sheet/words.ts';
import { given, optionError } from '../maze/error.ts';
import { bookError } from './errors.ts';
import type { SetOptions } from './options.ts';

export const LONGEST_TITLE = 80;
const LONGEST_LIST = 100;
/** Far more code units than any character takes with its spacing. A longer text is refused without being tidied. */
const UNITS_A_CHARACTER = 32;
/** The number or bullet before an item of a pasted list. */
const BULLET = /^\s*(?:\d+[.)、．]\s*(?!\d)|[-•*·]\s+)/;

export function textOf(option: string, typed: unknown = '', most = LONGEST_TITLE): string {
  if (typeof typed !== 'string' && typeof typed !== 'number')
    throw optionError(option, JSON.stringify(typed), 'give text');
  const raw = String(typed);
  const text = oneLine(raw.slice(0, UNITS_A_CHARACTER * most));
  if (raw.length <= UNITS_A_CHARACTER * most && charactersOf(text).length <= most) return text;
  throw bookError('text-too-long', { ...given(option, text), most });
}

export function flagOf(option: string, value: unknown = false): boolean {
  if (typeof value === 'boolean') return value;
  throw optionError(option, value, 'give true or false');
}

export function difficultyRange(difficulty: NonNullable<SetOptions['difficulty']>): [number, number] {
  const typed = Array.isArray(difficulty) ? difficulty.join('-') : String(difficulty);
  const match = /^(\d+(?:\.\d+)?)(?:\s*(?:[-–—~]|\.\.)\s*(\d+(?:\.\d+)?))?$/.exec(typed.normalize('NFKC').trim());
  const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (first >= 1 && first <= last && last <= 10) return [first, last];
  throw optionError('difficulty', typed || '""', 'give a number from 1 to 10, or a rising range such as 2-8');
}

/** A list, from one or from names with commas between them. */
export function severalOf<Item>(option: string, typed: unknown = []): Item[] {
  const items = [typed]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? item.split(/[,，]/).map((name) => name.trim()) : [item]));
  if (items.length <= LONGEST_LIST && !items.includes(null)) return items as Item[];
  throw optionError(option, typed, `give a list of at most ${LONGEST_LIST} names`);
}

export function linesOf(text: string): string[] {
  return text.split(/[\r\n\u2028]+/).filter((line) => line.trim() !== '');
}

/** One word or line for each maze. In a single line, commas part words, but not the clauses of a sentence. */
export function wordsToSpell(typed: string | readonly string[]): string[] {
  if (typeof typed !== 'string') return [typed].flat();
  const lines = linesOf(typed);
  if (lines.length > 1) return lines.map((line) => line.replace(BULLET, ''));
  const parts = typed.split(/[,;，；、\t]/).filter((part) => part.trim() !== '');
  const isSentence = typed.includes(', ') && parts.some((part) => part.trim().includes(' '));
  return isSentence || parts.length === 0 ? [typed] : parts;
}
