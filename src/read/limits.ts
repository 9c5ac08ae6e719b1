import { SquareLayout } from '../grid/square.ts';
import { MAX_CELLS } from '../maze/size.ts';
import { noMaze, readError } from './errors.ts';

const MAX_FILE_BYTES = 250_000_000;
/** Parsed lists take ten or more times the memory of their text. */
export const MAX_LIST_BYTES = 40_000_000;
const [MAX_LISTS, DEEPEST] = [4_000_000, 100];
export const MAX_ROWS = 2_000_000;
/** Dialects take a line apart into a string for each symbol. */
const LONGEST_LINE = 2_000_000;

export function checkFileSize(bytes: number, limit = MAX_FILE_BYTES): void {
  if (bytes > limit) throw readError('file-too-large', { megabytes: limit / 1e6 });
}

/** For JSON or a program's list, before it is parsed. Whatever turns a value into text recurses, so depth counts too. */
export function checkLists(text: string): void {
  const tooLarge = (): Error => readError('list-too-large', { megabytes: MAX_LIST_BYTES / 1e6 });
  if (text.length > MAX_LIST_BYTES) throw tooLarge();
  for (let at = 0, depth = 0, lists = 0; at < text.length; at++) {
    const character = text[at];
    if (character === ']' || character === '}') depth--;
    if (character !== '[' && character !== '{') continue;
    if (++depth > DEEPEST) throw noMaze(`its brackets are nested over ${DEEPEST} deep`);
    if (++lists > MAX_LISTS) throw noMaze(`it holds over ${MAX_LISTS.toLocaleString('en')} lists`);
  }
}

export function checkRowCount(rows: number): void {
  if (rows > MAX_ROWS) throw readError('too-many-lines', { most: MAX_ROWS });
}

export function checkLineLength(characters: number): void {
  if (characters > LONGEST_LINE) throw readError('row-too-long', { most: LONGEST_LINE });
}

/** Checks the count and the length of a text's lines, without making any. */
export function checkLines(text: string): void {
  const lineEnd = /\r+\n?|\n|$/g;
  for (let from = 0, count = 1; from < text.length; from = lineEnd.lastIndex, count++) {
    checkRowCount(count);
    checkLineLength((lineEnd.exec(text) as RegExpExecArray).index - from);
  }
}

/** The layout for a maze of the size that a file draws or declares. */
export function layoutWithin(width: number, height: number, most = MAX_CELLS): SquareLayout {
  if (width * height > most) throw readError('drawing-too-large', { width, height, most });
  return new SquareLayout(width, height);
}
