// How the lines of a block map divide into symbols.
import Papa from 'papaparse';
import { isMark } from '../end-symbols.ts';
import { readError } from '../errors.ts';
import { judge, type Proposal } from '../judge.ts';
import type { ReadOptions } from '../reading.ts';
import { meaningOf } from '../symbols.ts';
import { lastIndex } from './rows.ts';

export type Split = (text: string) => Iterable<string> & { length: number };

/** `1.0`, `1.` and `1.000e+00` are all 1, and an empty field is floor. */
export function plainSymbol(field: string): string {
  if (field.length === 1) return field;
  const symbol = field.trim().replace(/^(['"])(.*)\1$/, '$2');
  return /^-?\d+(?=[.,e])(?:[.,]\d*)?(?:e[-+]?\d+)?$/i.test(symbol)
    ? String(Number(symbol.replace(',', '.')))
    : symbol || ' ';
}

function delimited(sample: string[], delimiter: string): Split {
  // Starting a parser takes longer than splitting a short row.
  const fields = (text: string): string[] =>
    text === '' || text.includes('"')
      ? (Papa.parse<string[]>(text, { delimiter }).data[0] ?? [])
      : text.split(delimiter);
  const filled = (row: string[]): number => lastIndex(row, (field) => field.trim() !== '') + 1;
  const parsed = sample.map(fields);
  const width = Math.max(0, ...parsed.map(filled));
  const rows = parsed.map((row) => row.map(plainSymbol));
  // Where the floor is written as 0, an empty column is only a spacer.
  const spacers = rows.some((row) => row.includes('0'))
    ? rows[0].map((_, x) => rows.every((row) => row[x] === ' '))
    : [];
  const hasSpacers = spacers.includes(true);
  // Empty fields past the maze's width are trailing commas.
  return (text) => {
    const row = fields(text);
    const symbols = row.slice(0, Math.max(width, filled(row))).map(plainSymbol);
    return hasSpacers ? symbols.filter((symbol, x) => symbol !== ' ' || !spacers[x]) : symbols;
  };
}

/** One symbol from each `size` characters, when every block is typed that wide to look square; else null. */
function repeated(text: string, size: number): string[] | null {
  const characters = [...text];
  const symbols: string[] = [];
  for (let at = 0; at < characters.length; at += size) {
    const group = [...new Set(characters.slice(at, at + size))];
    const marks = group.filter(isMark);
    if (group.length > 1 && !(group.length === 2 && marks.length > 0 && group.some((one) => ' .'.includes(one)))) {
      if (group.join('') !== '[]') return null;
    }
    symbols.push(group.join('') === '[]' ? '#' : (marks[0] ?? group[0]));
  }
  return symbols;
}

/** Whether lines hold nothing but walls, a few marks, spaces and separators. */
export function hasBlankFloor(texts: string[]): boolean {
  const isWall = (one: string, text: string): boolean =>
    meaningOf(one) === 'wall' || (one === '1' && /[,;\t]/.test(text));
  const others = texts.flatMap((text) =>
    [...text.slice(0, 400)].filter((one) => !/[\s,;]/.test(one) && !isWall(one, text)),
  );
  return others.length <= 2 && others.every((one) => isMark(one) && !/\d/.test(one));
}

const most = (sample: string[], test: (text: string) => boolean): boolean =>
  sample.filter(test).length * 2 > sample.length;
const wordsOf = (text: string): string[] => text.trim().split(/\s+/);
const isWord = (word: string): boolean => /^(?:.|-?\d\.\d*(?:e[-+]\d+)?|-\d|[a-z]{4,5})$/iu.test(word);

function byDelimiter(sample: string[]): Proposal<Split> | null {
  const delimiter = ['\t', ';', ','].find((candidate) => most(sample, (text) => text.trim().includes(candidate)));
  return delimiter ? { evidence: 8, value: delimited(sample, delimiter) } : null;
}

/** Symbols with spaces between them, where the floor has a symbol too. */
function byWords(sample: string[]): Proposal<Split> | null {
  const rows = sample.map(wordsOf);
  const fits = rows.every((row, at) => row.length > 1 && row.every(isWord) && !/([a-z])\1\1/i.test(sample[at]));
  if (!fits || hasBlankFloor(sample) || (new Set(rows.flat()).size === 1 && rows[0].length < 3)) return null;
  const even = rows.every(({ length }) => length === rows[0].length) || !sample.some((text) => /\S {3}/.test(text));
  return { evidence: even ? 6 : 2, value: (text) => wordsOf(text).map(plainSymbol) };
}

/** A space between symbols, where floor is a space too. Without two symbols side by side it may be a wide corridor. */
function byColumns(sample: string[], { readAs }: ReadOptions): Proposal<Split> | null {
  const indent = Math.min(...sample.map((text) => text.search(/\S/)));
  const isBlock = (_: string, at: number): boolean => (at - indent) % 2 === 0;
  const fits = sample.every((text) => [...text].every((one, at) => one === ' ' || isBlock(one, at)));
  const roomy = sample.length > 1 && sample.some((text) => text.trimEnd().length - indent > 4);
  if (!fits || readAs === 'blocks' || !(roomy || readAs === 'spaced')) return null;
  const sure = readAs === 'spaced' || sample.some((text) => /\S \S/.test(text));
  return { evidence: sure ? 4 : 0, value: (text) => [...text.trimEnd()].filter(isBlock) };
}

function byCharacters(sample: string[]): Proposal<Split> {
  const trimmed = sample.map((text) => text.trim());
  const spaceless =
    new Set(trimmed).size > 1 && trimmed.every((text) => !/\s/.test(text) && text.length === trimmed[0].length);
  if (spaceless) return { evidence: 0, value: widened(sample, (text) => text.trim()) };
  // Beside emoji or Chinese characters, it takes two spaces to fill one block.
  const wide = most(sample, (text) => /[\p{Emoji_Presentation}\p{Script=Han}■]/u.test(text));
  if (wide && trimmed.every((text) => !text.replaceAll('  ', '').includes(' '))) {
    return { evidence: 0, value: (text) => text.replaceAll('  ', ' ') };
  }
  const width = sample.reduce((widest, text) => Math.max(widest, text.trimEnd().length), 0);
  return { evidence: 0, value: widened(sample, (text) => text.slice(0, Math.max(width, text.trimEnd().length))) };
}

/** Chooses from lines that are surely part of the maze. */
export function splitFor(sample: string[], options: ReadOptions): Split {
  const proposals = [byDelimiter, byWords, byColumns, byCharacters].map((propose) => propose(sample, options));
  return judge(proposals, () => readError('unclear-spacing'));
}

function widened(sample: string[], trim: (text: string) => string): Split {
  // Rows that repeat as well are wide corridors, which stay as they are drawn.
  const rowsRepeat = sample.filter((text, at) => text === sample[at - 1]).length * 3 >= sample.length;
  const fits = (size: number): boolean =>
    sample.every((text) => repeated(trim(text), size)) &&
    sample.some((text) => trim(text).length >= 3 * size && trim(text).length % size === 0);
  const size =
    rowsRepeat || sample.every((text) => [...new Set(text)].filter((one) => !isMark(one)).length < 2)
      ? undefined
      : [3, 2].find(fits);
  return size ? (text) => repeated(trim(text), size) ?? trim(text) : trim;
}
