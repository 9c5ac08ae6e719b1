// A text as every dialect sees it: plain characters, in numbered rows.
import { isMark } from '../end-symbols.ts';
import type { Proposal } from '../judge.ts';
import { checkFileSize, checkRowCount, MAX_ROWS } from '../limits.ts';
import type { Drawing, ReadOptions } from '../reading.ts';
import { meaningOf } from '../symbols.ts';

export interface Line {
  text: string;
  /** From 1, as an editor counts. */
  number: number;
}

export interface Rows {
  lines: Line[];
  /** The lines that are not blank. */
  filled: Line[];
}

/** Offers to read rows that look like its kind. Only the winner's reading is carried out, and may throw. */
export type Dialect = (rows: Rows, options: ReadOptions) => Proposal<() => Drawing> | null;

/** How sure each sign of a dialect is. Any rows at all can be taken for blocks. */
export const SIGNS = { header: 8, records: 6, topLine: 4, posts: 2, none: 0 };

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours and DOS's end of file are not symbols
const UNSEEN = /\x1b\[[\d;]*m|\x1a|[\u200b\ufeff]|\ufe0e|\ufe0f|\u200d.|\p{Emoji_Modifier}/gu;
const ODD_SPACE = /[\u3000\u00a0\u2000-\u200a\u202f]/g;
/** These repeat ASCII in its own order. */
const [FULL_WIDTH, FULL_WIDTH_OFFSET] = [/[\uff01-\uff5e]/g, 0xfee0];

/** A replacement holds all its matches at once, so a long text is made plain in pieces of about this length. */
const PIECE = 1 << 16;

function plainPiece(piece: string, tabsOnlyIndent: boolean): string {
  return (tabsOnlyIndent ? piece.split('\t').join('    ') : piece)
    .split(/\r+\n?/)
    .join('\n')
    .replace(/^[\ufeff ]*```[a-z]* *$/gm, '')
    .replace(UNSEEN, '')
    .replace(ODD_SPACE, ' ')
    .replace(FULL_WIDTH, (character) => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** Text with one kind of line end, full-width forms as ASCII, no Markdown fences, and nothing that takes no room. */
export function plainText(text: string): string {
  const tabsOnlyIndent = text.includes('\t') && !/\S *\t+ *\S/.test(text);
  const lineEnd = /\r+\n?|\n/g;
  const pieces: string[] = [];
  for (let from = 0, length = 0; from < text.length;) {
    lineEnd.lastIndex = from + PIECE;
    const to = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    const piece = plainPiece(text.slice(from, to), tabsOnlyIndent);
    length += piece.length;
    // Tabs grow into spaces.
    checkFileSize(length);
    pieces.push(piece);
    from = to;
  }
  return pieces.join('');
}

export function linesOf(text: string): Line[] {
  const lines = text.split('\n', MAX_ROWS + 2);
  // What follows the last line end is no line if it is empty.
  checkRowCount(lines.length - Number(lines.at(-1) === ''));
  return lines.map((line, index) => ({ text: line, number: index + 1 }));
}

export function rowsOf(lines: Line[]): Rows {
  return { lines, filled: lines.filter((line) => !isBlank(line)) };
}

/** Empty, or a spreadsheet's empty row. */
export function isBlank({ text }: Line): boolean {
  return !/[^\s,;]/.test(text);
}

/** The index of the last entry that passes, or -1. */
export function lastIndex<Entry>(entries: Entry[], passes: (entry: Entry) => boolean): number {
  let at = entries.length - 1;
  while (at >= 0 && !passes(entries[at])) at--;
  return at;
}

/** Whether a line holds a word, as a title or a legend does. */
export function hasWords({ text }: Line): boolean {
  const isSymbol = (symbol: string): boolean => meaningOf(symbol) !== 'unknown' || isMark(symbol);
  return (text.slice(0, 200).match(/\p{L}{2,}/gu) ?? []).some((word) => {
    const letters = [...new Set(word)];
    const strange = letters.filter((letter) => !isSymbol(letter)).length;
    return !isSymbol(word) && (strange > 1 || (strange > 0 && letters.length > 2));
  });
}
