import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { pictureKind } from '../formats/picture-check.ts';
import { checkChoice, checkOptionNames, optionError } from '../maze/error.ts';
import { codeIn, readCode } from './code.ts';
import { settleEnds } from './ends.ts';
import { noMaze, readError } from './errors.ts';
import { looksLikeJson, readJson } from './json.ts';
import { judge } from './judge.ts';
import { checkFileSize, checkLineLength, checkLines, checkLists, MAX_LIST_BYTES } from './limits.ts';
import { readMaz } from './maz.ts';
import { readPicture } from './picture/picture.ts';
import {
  type Drawing,
  type FormatName,
  type PictureReading,
  READ_AS,
  type Reading,
  type ReadOptions,
} from './reading.ts';
import { blocks } from './text/block-text.ts';
import { unwrapped } from './text/literal.ts';
import { movingAi } from './text/movingai.ts';
import { num } from './text/num.ts';
import { posts } from './text/posts.ts';
import { type Dialect, linesOf, plainText, rowsOf } from './text/rows.ts';
import { underscores } from './text/underscores.ts';

type Found = [FormatName, Drawing];

const OPTIONS = ['from', 'to', 'fromPixel', 'toPixel', 'mends', 'wall', 'floor', 'readAs', 'maxCells', 'decodePicture'];

const BLOCK_DIALECTS: [FormatName, Dialect][] = [
  ['movingai', movingAi],
  ['num', num],
  ['blocks', blocks],
];
const DIALECTS: [FormatName, Dialect][] = [...BLOCK_DIALECTS, ['underscores', underscores], ['posts', posts]];

/** Files that people may try, each with its own advice. */
const UNREADABLE = [
  [/^\s*(?:<\?xml[^>]*>\s*)?<map/i, 'tiled-map'],
  [/^%PDF|^\s*(?:<\?xml|<svg)/i, 'pdf-or-svg'],
  [/^\s*<(?:!doctype|html)/i, 'web-page'],
  [/^PK\W\W.*\0/s, 'archive'],
  [/\0/, 'binary-file'],
  [/\ufffd/, 'not-unicode'],
  [/[\u2801-\u28ff]|^ *[/\\](?:[ _]*[/\\]){3}|^Floor 1\s+\+-/m, 'needs-code'],
] as const;

function readLines(text: string, options: ReadOptions): Found {
  const rows = rowsOf(unwrapped(text, linesOf(text)));
  for (const line of rows.lines) checkLineLength(line.text.length);
  const asBlocks = (options.readAs ?? 'cells') !== 'cells' || options.wall || options.floor;
  const proposals = (asBlocks ? BLOCK_DIALECTS : DIALECTS).map(([format, propose]) => {
    const proposal = propose(rows, options);
    return proposal && { ...proposal, value: (): Found => [format, proposal.value()] };
  });
  return judge(proposals, () => noMaze('it fits two formats equally'))();
}

/** A text this large is a code or rows, so its limits can be tested before anything is made from it. */
function checkLargeText(text: string): void {
  if (looksLikeJson(text)) checkLists(text);
  else if (codeIn(text) === null) checkLines(text);
}

function readText(raw: string, options: ReadOptions): Found {
  if (raw.length > MAX_LIST_BYTES) checkLargeText(raw);
  const text = plainText(raw);
  if (text.trim() === '') throw readError('empty-file');
  const coded = readCode(text, options);
  if (coded) return ['code', coded];
  const json = readJson(text, options, (rows) => readLines(plainText(rows), options)[1]);
  if (json) return ['json', json];
  // A title in another encoding does no harm, so only the end of the text is searched for broken characters.
  const sample =
    text.slice(0, 100).replaceAll('\ufffd', '') + text.slice(Math.max(text.length / 2, text.length - 4000));
  const problem = UNREADABLE.find(([sign]) => sign.test(sample));
  if (problem) throw readError(problem[1]);
  return readLines(text, options);
}

function readBytes(bytes: Uint8Array, options: ReadOptions): Found {
  const maz = readMaz(bytes, options);
  return maz ? ['maz', maz] : readText(legacyHookDecode(bytes, 'utf-8'), options);
}

function checkInput(file: Uint8Array | string, options: ReadOptions): void {
  if (typeof file !== 'string' && !(file instanceof Uint8Array))
    throw optionError('file', typeof file, 'give a file’s bytes, or its text', 'file');
  checkOptionNames(options, OPTIONS);
  if (options.readAs !== undefined) checkChoice('readAs', options.readAs, READ_AS);
  checkFileSize(file.length);
}

/** The way through any picture of a maze: a photo, a scan or a drawing, with a grid or without. */
export async function solvePicture(bytes: Uint8Array, options: ReadOptions = {}): Promise<PictureReading> {
  checkInput(bytes, options);
  return readPicture(bytes, options);
}

/**
 * The maze in a file or a text, and how it was read. The format is told from the content. Where the ends cannot be
 * told, the maze has none and `unclearEnds` says why; anything else unclear or broken throws a `MazeError`.
 */
export async function readMaze(file: Uint8Array | string, options: ReadOptions = {}): Promise<Reading> {
  checkInput(file, options);
  if (typeof file !== 'string' && pictureKind(file)) {
    const { grid } = await readPicture(file, options);
    if (grid) return grid;
    throw readError('picture-has-no-grid');
  }
  for (const option of ['fromPixel', 'toPixel', 'mends'] as const) {
    if (options[option]) throw optionError(option, options[option], 'only a picture has pixels; give --from and --to');
  }
  const [format, drawing] = typeof file === 'string' ? readText(file, options) : readBytes(file, options);
  return { format, ...settleEnds(drawing, options) };
}
