// JSON: Migong's own graph, or rows of blocks, of text or of cells with walls, bare or inside an object.
import { cellAt } from '../maze/maze.ts';
import { blockMap } from './blocks/block-map.ts';
import { symbolGrid } from './blocks/symbol-grid.ts';
import { listedWalls } from './cells.ts';
import { cutOff, damaged, noMaze, readError } from './errors.ts';
import { readGraph } from './json-graph.ts';
import { checkLists, checkRowCount } from './limits.ts';
import type { Drawing, ReadOptions } from './reading.ts';
import { plainSymbol } from './text/split.ts';

type Fields = Record<string, unknown>;

const GRID_KEYS = /^(?:maze|grid|map|layout|matrix|board|tiles|cells|rows|data|level|layers)/i;
const SIDE_KEYS = [/^(?:n|north|top|up)$/i, /^(?:e|east|right)$/i, /^(?:s|south|bottom|down)$/i, /^(?:w|west|left)$/i];

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function field(fields: Fields, name: RegExp): unknown {
  return fields[Object.keys(fields).find((key) => name.test(key)) ?? ''];
}

/** The rows of the maze in a value, and the objects round them, innermost first. */
function findRows(value: unknown, owners: Fields[] = []): { rows: unknown[]; owners: Fields[] } | null {
  if (typeof value === 'string') return value.includes('\n') ? { rows: value.split('\n'), owners } : null;
  if (owners.length > 4) return null;
  if (isFields(value)) {
    const named = Object.keys(value).filter((key) => GRID_KEYS.test(key));
    const found = (named.length > 0 ? named : Object.keys(value)).flatMap(
      (key) => findRows(value[key], [value, ...owners]) ?? [],
    );
    if (found.length > 1) throw readError('several-grids');
    return found[0] ?? null;
  }
  if (!Array.isArray(value) || value.length === 0) return null;
  if (value.every(Array.isArray) || value.every((row) => typeof row === 'string' && row.length > 1)) {
    return { rows: value, owners };
  }
  if (value.length === 1) return findRows(value[0], [{}, ...owners]);
  const width = owners.map((owner) => field(owner, /^(?:width|cols|columns|w)$/i)).find(Number.isInteger) as number;
  if (!(width > 0 && value.length > width)) return null;
  const row = (_: unknown, y: number): unknown[] => value.slice(y * width, (y + 1) * width);
  return { rows: Array.from({ length: Math.ceil(value.length / width) }, row), owners };
}

/** Rows of `{ walls: { top, right, bottom, left } }`, or of `{ walls: [top, right, bottom, left] }`. */
function walledCells(rows: unknown[][], options: ReadOptions): Drawing {
  const bitsAt = (x: number, y: number): number => {
    const cell = rows[y][x];
    const walls = isFields(cell) ? (cell.walls ?? cell) : null;
    const sides = isFields(walls) ? SIDE_KEYS.map((name) => field(walls, name)) : walls;
    if (!Array.isArray(sides) || sides.length !== 4 || sides.includes(undefined)) {
      throw noMaze(`the cell at ${x},${y} does not list its four walls`);
    }
    return sides.reduce((bits, wall, side) => (wall ? bits | (1 << side) : bits), 0);
  };
  if (rows.some((row) => row.length !== rows[0].length)) throw damaged('the rows of this JSON differ in length');
  const drawing = listedWalls(rows[0].length, rows.length, bitsAt, options);
  const border = 2 * (rows[0].length + rows.length);
  if ((drawing.openings?.flat().length ?? 0) * 2 > border) throw noMaze('its cells list passages, or run down columns');
  return drawing;
}

/** Takes the ends from `start` and `end` keys. A bare pair is x,y to some programs and row,column to others. */
function withStatedEnds(drawing: Drawing, owners: Fields[]): Drawing {
  const { maze } = drawing;
  const stated = [/^(?:start|entrance|entry|begin|source|from$)/i, /^(?:end|goal|exit|finish|target|dest|to$)/i].map(
    (name) => owners.map((owner) => field(owner, name)).find((value) => typeof value === 'object' && value !== null),
  );
  if (stated.every((end) => end === undefined)) return drawing;
  const place = (end: unknown, rowFirst: boolean): number | undefined => {
    if (end === undefined) return undefined;
    const pair = isFields(end)
      ? [field(end, /^(?:x|c|col|column)$/i), field(end, /^(?:y|r|row)$/i)]
      : (end as number[]);
    const [x, y] = rowFirst && !isFields(end) ? [pair[1], pair[0]] : pair;
    return cellAt(maze, x as number, y as number);
  };
  const readings = [false, true].map((rowFirst) => stated.map((end) => place(end, rowFirst)));
  const sound = readings.filter((ends) => !ends.includes(-1));
  if (sound.length === 0) return { ...drawing, unclearEnds: 'an end that the file names is not on the floor' };
  if (String(sound[0]) !== String(sound.at(-1))) {
    return { ...drawing, unclearEnds: 'the file’s pairs could be x,y or row,column' };
  }
  const [start = -1, goal] = sound[0];
  Object.assign(maze, { start, goals: goal === undefined ? [] : [goal] });
  return drawing;
}

const looksLikeGraph = (text: string): boolean => text.includes('"passages"');

export function looksLikeJson(text: string): boolean {
  return looksLikeGraph(text) || /^\s*(?:\{\s*"|\[)/.test(text);
}

/** `readText` reads rows that are strings, in whatever way they are drawn. */
export function readJson(text: string, options: ReadOptions, readText: (text: string) => Drawing): Drawing | null {
  if (!looksLikeJson(text)) return null;
  checkLists(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const closed = text.trimEnd().endsWith('}');
    if (looksLikeGraph(text) && closed)
      throw damaged(`this JSON does not parse: ${(error as Error).message.slice(0, 80)}`);
    // A list that is not JSON may be a literal of some other language.
    if (closed || /^\s*\[/.test(text)) return null;
    throw cutOff('it starts as JSON but does not parse');
  }
  if (isFields(value) && 'passages' in value) return readGraph(value, options);
  const found = findRows(value);
  if (!found) throw noMaze('this JSON holds no rows of walls and floor');
  const { rows, owners } = found;
  checkRowCount(rows.length);
  if (typeof rows[0] === 'string') return withStatedEnds(readText(rows.join('\n')), owners);
  const lists = rows as unknown[][];
  if (isFields(lists[0][0])) return withStatedEnds(walledCells(lists, options), owners);
  const symbolOf = (entry: unknown): string => {
    if (typeof entry === 'object' && entry !== null) throw noMaze('its rows hold lists or objects, not symbols');
    return plainSymbol(String(entry ?? ''));
  };
  const numbered = lists.map((row, index) => ({ row, number: index + 1 }));
  const grid = symbolGrid(numbered, ({ row }) => row.map(symbolOf), options, 'row');
  return withStatedEnds(blockMap(grid, options, []), owners);
}
