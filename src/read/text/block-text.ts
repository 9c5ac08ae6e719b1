// A block map as text or CSV, with whatever titles, size lines and legends surround it.
import { blockMap } from '../blocks/block-map.ts';
import { symbolGrid } from '../blocks/symbol-grid.ts';
import { isMark } from '../end-symbols.ts';
import { cutOff, noMaze } from '../errors.ts';
import { median } from '../numbers.ts';
import type { Drawing, ReadOptions } from '../reading.ts';
import { meaningOf } from '../symbols.ts';
import { checkBlockBottom } from './cut-off.ts';
import { type Dialect, hasWords, isBlank, type Line, lastIndex, type Rows, SIGNS } from './rows.ts';
import { hasBlankFloor, type Split, splitFor } from './split.ts';

/** A sample is taken apart many times, so it has fewer lines where they are very long. */
const [SAMPLE_LINES, FEWEST_SAMPLE_LINES, SAMPLE_CHARACTERS] = [60, 3, 3_000_000];
const SIZE_LINE = /^\D{0,30}(\d+)\s*(?:[\s,;x×*]|by)\D{0,12}(\d+)\D{0,12}$/;
const UNDERLINE = /^\s*(?:-{3,}|={3,})\s*$/;
const STATED_END = /(?:start|begin|entr|end|goal|exit|finish|起点|终点)\D{0,12}\d+\D{1,9}\d/i;
const NUMBERS_LINE = /^\s*\d+(?:[\s,;x×]+\d+){0,5}[\s,;]*$/;

/** X is a mark too, but more often a wall. */
const isOnlyMark = (symbol: string): boolean => isMark(symbol) && meaningOf(symbol) !== 'wall';

/** The lines from `from` on that make one sample. */
function sampleFrom(lines: Line[], from: number): Line[] {
  let characters = 0;
  return lines.slice(from, from + SAMPLE_LINES).filter(({ text }, at) => {
    characters += text.length;
    return at < FEWEST_SAMPLE_LINES || characters <= SAMPLE_CHARACTERS;
  });
}

/** Lines that are surely part of the maze, from which to learn how it is written. */
function sampleOf(lines: Line[]): string[] {
  const plain = lines.filter((line) => !hasWords(line));
  const typical = median(plain.map(({ text }) => text.trimEnd().length));
  const fits = ({ text }: Line): boolean => text.trimEnd().length === typical;
  // A line of another length at either end may be a size, a rule or half a row.
  let [first, last] = [plain.findIndex(fits), lastIndex(plain, fits)];
  // But where the floor is blank, a row is any length and holds only walls and marks.
  const isRow = (line?: Line): boolean => line !== undefined && hasBlankFloor([line.text]);
  if (isRow(plain[first])) {
    while (isRow(plain[first - 1])) first--;
    while (isRow(plain[last + 1])) last++;
  }
  const body = plain.slice(first, last + 1);
  const inner = body.length > 4 && SIZE_LINE.test(body[0].text) ? body.slice(1) : body;
  const from = Math.max(0, (inner.length - SAMPLE_LINES) >> 1);
  return sampleFrom(inner, from).map(({ text }) => text);
}

/** 0, 1, 2… or A, B, C…, as a spreadsheet or a data frame labels its columns and rows. */
function counts(symbols: string[]): boolean {
  const values = symbols.map((symbol) => (/^\d+$/.test(symbol) ? Number(symbol) : symbol.charCodeAt(0) + 1000));
  return values.length > 2 && values.every((value, at) => value === values[0] + at);
}

function captionTest(sample: string[], split: Split): (line: Line, above: boolean) => boolean {
  const rows = sample.map((text) => [...split(text)]);
  const width = median(rows.map(({ length }) => length));
  const native = new Set(rows.filter((row) => !counts(row.filter((symbol) => symbol !== ' '))).flat());
  return (line, above) => {
    const symbols = [...split(line.text)];
    const seen = symbols.filter((symbol) => symbol !== ' ');
    const strange = symbols.filter((symbol) => !native.has(symbol) && !isMark(symbol));
    // A row of a table with one bad field is still a row, so that the field is asked about.
    const isTableRow = symbols.length === width && symbols.some(({ length }) => length > 2);
    if (isTableRow && strange.length * 3 <= seen.length) return false;
    if (hasWords(line) || (above && counts(seen))) return true;
    if (above && NUMBERS_LINE.test(line.text) && symbols.length < width) return true;
    if (symbols.length !== width) {
      const onlyMarks = seen.every((symbol) => !native.has(symbol) || isOnlyMark(symbol));
      return strange.length > 0 || (onlyMarks && !(native.has(' ') && /^\s*\D\s*$/.test(line.text)));
    }
    const unknown = strange.filter((symbol) => meaningOf(symbol) === 'unknown');
    return (strange.length > 0 && SIZE_LINE.test(line.text)) || unknown.length * 2 > seen.length;
  };
}

/** A blank line is a row only in a map whose floor is spaces and whose sides are open, and not at regular steps. */
function withBlankRows(lines: Line[], filled: Line[], split: Split): Line[] {
  const sample = sampleFrom(filled, 0).map(({ text }) => [...split(text)]);
  const width = sample.reduce((widest, row) => Math.max(widest, row.length), 0);
  const isSolid = (symbol = ' '): boolean => symbol !== ' ' && !isOnlyMark(symbol);
  const walled = sample.filter((row) => isSolid(row[0]) && isSolid(row[width - 1]));
  const isTable = filled.every(({ text }) => /[,;\t]/.test(text));
  const openSides = walled.length < sample.length - (isTable && sample.length < 5 ? 0 : 2) || sample.length < 3;
  const isWhole = (line?: Line): boolean => line !== undefined && isBlank(line) && split(line.text).length === width;
  let [first, last] = [lines.indexOf(filled[0]), lines.indexOf(filled[filled.length - 1])];
  const trimmed = openSides && !isTable && last - first < 2 * filled.length - 2;
  while (openSides && isWhole(lines[first - 1])) first--;
  while (openSides && isWhole(lines[last + 1])) last++;
  const isKept = (line: Line): boolean => !isBlank(line) || trimmed || (isWhole(line) && (openSides || !isTable));
  return lines.slice(first, last + 1).filter(isKept);
}

function checkStatedSize(titles: Line[], width: number, height: number): void {
  const size = titles.map(({ text }) => SIZE_LINE.exec(text)?.slice(1).map(Number)).find(Boolean);
  if (!size?.includes(width)) return;
  const rows = size[0] === width ? size[1] : size[0];
  if (rows > height) throw cutOff(`it says ${size.join('×')} at the top, but has ${height} rows`);
}

export const blocks: Dialect = (rows, options) => ({ evidence: SIGNS.none, value: () => read(rows, options) });

function read({ lines, filled: all }: Rows, options: ReadOptions): Drawing {
  const filled = all.filter((line, at) => !(UNDERLINE.test(line.text) && at > 0 && hasWords(all[at - 1])));
  const sample = sampleOf(filled);
  const isProse = filled.length > 2 && sample.length < 2 && filled.filter(hasWords).length > 1;
  if (sample.length === 0 || isProse) throw noMaze('it has no rows of walls and floor');
  const split = splitFor(sample, options);
  const isCaption = captionTest(sample, split);
  const first = filled.findIndex((line) => !isCaption(line, true));
  const last = lastIndex(filled, (line) => !isCaption(line, false));
  if (first < 0 || last < first) throw noMaze('it has no rows of walls and floor');
  const symbols = new Set(sample.flatMap((text) => [...split(text)]));
  const spaces = symbols.has(' ') || symbols.size === 1;
  const rows = spaces ? withBlankRows(lines, filled.slice(first, last + 1), split) : filled.slice(first, last + 1);
  const numbered = counts(sampleFrom(rows, 0).map(({ text }) => [...split(text)][0] ?? ''));
  const grid = symbolGrid(rows, ({ text }) => (numbered ? [...split(text)].slice(1) : split(text)), options);
  const drawing = blockMap(grid, options);
  if (options.readAs === undefined) {
    checkStatedSize(filled.slice(0, first), grid.width, grid.height);
    checkBlockBottom(drawing);
  }
  const stated = [...filled.slice(0, first), ...filled.slice(last + 1)].find(({ text }) => STATED_END.test(text));
  return stated ? { ...drawing, unclearEnds: `line ${stated.number} could give x,y or row,column` } : drawing;
}
