import { Grid } from '../../grid/grid.ts';
import { SquareLayout } from '../../grid/square.ts';
import { openMaze } from '../../maze/maze.ts';
import { type Box, gapsIn, inReadingOrder, ringOf, wholeBox } from '../border.ts';
import { cutOff, noMaze, readError } from '../errors.ts';
import { layoutWithin } from '../limits.ts';
import { median } from '../numbers.ts';
import type { Drawing, ReadOptions } from '../reading.ts';

const MAX_SYMBOLS = 100;

/** A rectangle of symbols whose meanings are not known yet. Each block holds an index into `symbols`. */
export interface SymbolGrid {
  width: number;
  height: number;
  blocks: Uint8Array;
  symbols: string[];
}

function grown(bytes: Uint8Array, least: number): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(Math.max(least, 2 * bytes.length));
  larger.set(bytes);
  return larger;
}

/** Rows may be short only where the missing symbols can be trimmed spaces. A row's `number` is its line. */
export function symbolGrid<Row extends { number: number }>(
  rows: Row[],
  split: (row: Row) => Iterable<string> & { length: number },
  { maxCells }: ReadOptions,
  rowName = 'line',
): SymbolGrid {
  const indices = new Map<string, number>();
  // All rows lie end to end in one array, as an array for each would outweigh short rows a hundred times.
  let codes = new Uint8Array();
  const lengths = new Int32Array(rows.length);
  let [width, total] = [0, 0];
  rows.forEach((row, y) => {
    const symbols = split(row);
    if (total + symbols.length > codes.length) codes = grown(codes, total + symbols.length);
    const into = codes;
    let end = total;
    for (const symbol of symbols) {
      let index = indices.get(symbol);
      if (index === undefined) {
        index = indices.size;
        if (index === MAX_SYMBOLS) throw noMaze(`it has over ${MAX_SYMBOLS} different symbols`);
        indices.set(symbol, index);
      }
      into[end++] = index;
    }
    lengths[y] = end - total;
    total = end;
    if (lengths[y] > width) width = layoutWithin(lengths[y], rows.length, maxCells).width;
  });
  if (width * rows.length < 2) throw noMaze('it has no rows of walls and floor');
  const space = indices.get(' ');
  if (total < width * rows.length && (space === undefined || total * 20 < width * rows.length)) {
    const usual = median(lengths);
    const odd = lengths.findIndex((length) => length !== usual);
    const [row, length] = [rows[odd].number, lengths[odd]];
    if (odd === rows.length - 1 && usual === width) throw cutOff(`its last row has ${length} of ${usual} blocks`);
    throw readError('rows-differ', { name: rowName, row, length, usual });
  }
  const blocks = new Uint8Array(width * rows.length).fill(space ?? 0);
  for (let y = 0, from = 0; y < rows.length; from += lengths[y++]) {
    blocks.set(codes.subarray(from, from + lengths[y]), y * width);
  }
  return { width, height: rows.length, blocks, symbols: [...indices.keys()] };
}

export function countSymbols({ blocks, symbols }: SymbolGrid): Int32Array {
  const counts = new Int32Array(symbols.length);
  for (let block = 0; block < blocks.length; block++) counts[blocks[block]]++;
  return counts;
}

/** The smallest box that holds every block of the symbols in `among`, of which there must be one. */
export function boxOf({ width, height, blocks }: SymbolGrid, among: boolean[]): Box {
  const holds = (first: number, step: number, count: number): boolean => {
    for (let at = 0; at < count; at++) if (among[blocks[first + at * step]]) return true;
    return false;
  };
  const box = wholeBox(width, height);
  while (box.top < box.bottom && !holds(box.top * width, 1, width)) box.top++;
  while (box.bottom > box.top && !holds(box.bottom * width, 1, width)) box.bottom--;
  while (box.left < box.right && !holds(box.left, width, height)) box.left++;
  while (box.right > box.left && !holds(box.right, width, height)) box.right--;
  return box;
}

/** The maze whose missing cells are the wall blocks. `isWall` has an entry for each symbol. */
export function blockMaze({ width, height, blocks }: SymbolGrid, isWall: boolean[]): Drawing {
  const isFloor = Uint8Array.from(isWall, (wall) => Number(!wall));
  const floor = new Uint8Array(blocks.length);
  for (let block = 0; block < blocks.length; block++) floor[block] = isFloor[blocks[block]];
  const maze = openMaze(new Grid(new SquareLayout(width, height)).keeping(floor));
  const ring = ringOf(wholeBox(width, height), width);
  const openings = inReadingOrder(gapsIn(ring, (cell) => floor[cell] === 1, { ring: true }));
  const walled = openings.reduce((open, gap) => open + gap.length, 0) * 2 < ring.length;
  return { maze, unit: 'blocks', openings: walled ? openings : undefined };
}
