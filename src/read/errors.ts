import { type ErrorTable, errorMaker, type Given, MazeError } from '../maze/error.ts';
import { listed, shown } from './symbols.ts';

type Cause = { cause: string };
const notAMaze = (cause: string): string => `this file is not a maze that Migong can read: ${cause}`;
const otherFile = (cause: string) => ({ reason: 'file', message: () => notAMaze(cause) }) as const;

export const readErrors = {
  'empty-file': { reason: 'file', message: () => 'this file is empty' },
  'file-too-large': {
    reason: 'limit',
    message: ({ megabytes }: { megabytes: number }) => `a maze file may be at most ${megabytes} MB`,
  },
  'list-too-large': {
    reason: 'limit',
    message: ({ megabytes }: { megabytes: number }) =>
      `JSON or a program’s list may be at most ${megabytes} MB; save a larger maze as CSV, or with --format code`,
  },
  'row-too-long': {
    reason: 'limit',
    message: ({ most }: { most: number }) =>
      `a line may have at most ${most.toLocaleString('en')} characters; save a wider maze with --format code`,
  },
  'too-many-lines': {
    reason: 'limit',
    message: ({ most }: { most: number }) => `a maze file may have at most ${most.toLocaleString('en')} lines`,
  },
  'drawing-too-large': {
    reason: 'limit',
    message: ({ width, height, most }: { width: number; height: number; most: number }) =>
      `this maze is ${width}×${height}, over the limit of ${most.toLocaleString('en')} cells or blocks`,
  },
  'no-maze': { reason: 'file', message: ({ cause }: Cause) => notAMaze(cause) },
  'all-wall': otherFile('it is all wall'),
  'tiled-map': otherFile('it is a Tiled map; export its layer as CSV'),
  'pdf-or-svg': otherFile('it is a PDF or SVG; export it as a PNG picture'),
  'web-page': otherFile('it is a web page'),
  archive: otherFile('it is a workbook or an archive; save the maze as CSV'),
  'binary-file': otherFile('it is neither text nor a PNG, BMP, JPEG, GIF or WebP picture'),
  'not-unicode': otherFile('its text is not Unicode; save it as UTF-8'),
  'several-grids': { reason: 'file', message: () => 'this JSON holds several grids; keep just the maze' },
  'needs-code': {
    reason: 'file',
    message: () => 'this kind of maze does not read back from this format; save it with --format code',
  },
  'newer-file': { reason: 'file', message: () => 'this JSON was made by a newer version of Migong; update to open it' },
  'file-damaged': { reason: 'file', message: ({ cause }: Cause) => cause },
  'file-cut-off': { reason: 'file', message: ({ cause }: Cause) => `this file looks cut off: ${cause}` },
  'open-bottom': {
    reason: 'file',
    message: ({ readAs }: { readAs: 'blocks' | 'cells' }) =>
      `this file looks cut off: it has no whole bottom border; if it is whole, give --read-as ${readAs}`,
  },
  'rows-differ': {
    reason: 'file',
    message: ({ name, row, length, usual }: { name: string; row: number; length: number; usual: number }) =>
      `rows differ in length: ${name} ${row} has ${length} blocks where others have ${usual}`,
  },
  'walls-disagree': {
    reason: 'file',
    message: ({ cells }: { cells: string[] }) =>
      `cells ${cells.join(' and ')} (from the top left) disagree about the wall between them`,
  },
  'walls-crooked': {
    reason: 'file',
    message: ({ line, column }: { line: number; column: number }) =>
      `the walls do not line up at line ${line}, column ${column}; ` +
      'straighten them, or give --read-as blocks to take each character as a block',
  },
  'not-cells': {
    reason: 'file',
    message: () => 'these blocks are not cells with a wall or a passage between each two; drop --read-as',
  },
  'unclear-walls': {
    reason: 'file',
    message: ({ symbols, doubtful, example }: { symbols: string[]; doubtful: string[]; example: string }) => {
      const question =
        doubtful.length === symbols.length
          ? `which of ${listed(symbols)} is wall`
          : `whether ${listed(doubtful)} ${doubtful.length > 1 ? 'are' : 'is'} wall or floor`;
      return `it is unclear ${question}; name the walls with --wall, as in --wall ${shown(example)}`;
    },
  },
  'unclear-spacing': {
    reason: 'file',
    message: () =>
      'it is unclear whether every other space only separates the blocks; ' +
      'give --read-as spaced if so, or --read-as blocks if each character is a block',
  },
  'unclear-ends': { reason: 'ends', message: ({ cause }: Cause) => cause },
  'end-off-floor': {
    reason: 'ends',
    message: ({ option, value, cause }: Given & Cause) => `${option} ${value}: ${cause}`,
  },
  'same-place': { reason: 'ends', message: () => 'the start and the goal are in the same place; give two apart' },
  'one-colour': { reason: 'picture', message: () => 'this picture is all one colour' },
  'no-maze-in-picture': {
    reason: 'picture',
    message: () =>
      'no maze was found in this picture; show all of one maze, large and sharp, or give --wall dark or light',
  },
  'no-way-seen': {
    reason: 'picture',
    message: () =>
      'no clear way joins these ends, though a smudge or blur may hide one; check the ends, or take a sharper picture',
  },
  'picture-has-no-grid': {
    reason: 'picture',
    message: () =>
      'this picture has no grid of square cells, so it can only be solved; its ends are --from-pixel and --to-pixel',
  },
} satisfies ErrorTable;

export const readError = errorMaker(readErrors);

export const noMaze = (cause: string): MazeError => readError('no-maze', { cause });
export const damaged = (cause: string): MazeError => readError('file-damaged', { cause });
export const cutOff = (cause: string): MazeError => readError('file-cut-off', { cause });

/** The error `unclear-walls`. The `wall` option, given some of `symbols`, settles it. */
export class UnclearWalls extends MazeError {
  constructor(
    readonly symbols: string[],
    doubtful: string[],
    example: string,
  ) {
    const details = { symbols, doubtful, example };
    super('file', readErrors['unclear-walls'].message(details), undefined, 'unclear-walls', details);
  }
}
