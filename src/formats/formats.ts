import { checkChoice } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { writer as textWriter } from './text.ts';
import {
  checkWriteOptions,
  type Footprint,
  footprintOf,
  isDressed,
  type Platform,
  type WriteOptions,
  type Writer,
} from './writer.ts';

interface Format {
  /** The first is the usual one. */
  extensions: string[];
  mediaType: string;
  /** Whether it would garble a terminal. */
  binary?: boolean;
  load(): Promise<Writer>;
}

const writerOf = ({ writer }: { writer: Writer }): Writer => writer;

const table = {
  text: { extensions: ['.txt'], mediaType: 'text/plain', load: async () => textWriter },
  blocks: {
    extensions: ['.txt'],
    mediaType: 'text/plain',
    load: async () => (await import('./blocks.ts')).blocksWriter,
  },
  csv: { extensions: ['.csv'], mediaType: 'text/csv', load: async () => (await import('./blocks.ts')).csvWriter },
  json: { extensions: ['.json'], mediaType: 'application/json', load: () => import('./json.ts').then(writerOf) },
  code: {
    extensions: ['.migong'],
    mediaType: 'application/octet-stream',
    load: async () => (await import('./playable.ts')).codeWriter,
  },
  svg: { extensions: ['.svg'], mediaType: 'image/svg+xml', load: () => import('./svg-writer.ts').then(writerOf) },
  png: { extensions: ['.png'], mediaType: 'image/png', binary: true, load: () => import('./png.ts').then(writerOf) },
  pdf: {
    extensions: ['.pdf'],
    mediaType: 'application/pdf',
    binary: true,
    load: () => import('./pdf.ts').then(writerOf),
  },
  dxf: { extensions: ['.dxf'], mediaType: 'image/vnd.dxf', load: () => import('./things/dxf.ts').then(writerOf) },
  stl: {
    extensions: ['.stl'],
    mediaType: 'model/stl',
    binary: true,
    load: () => import('./things/stl.ts').then(writerOf),
  },
  tiled: {
    extensions: ['.tmx', '.tmj'],
    mediaType: 'application/octet-stream',
    load: () => import('./tiled.ts').then(writerOf),
  },
  html: {
    extensions: ['.html', '.htm'],
    mediaType: 'text/html',
    load: async () => (await import('./playable.ts')).htmlWriter,
  },
};

export type FormatName = keyof typeof table;

/** Every format that a maze can be written in. Each writer but the default loads on first use. */
export const formats: Record<FormatName, Format> = table;
export const formatNames = Object.keys(formats) as FormatName[];

export function formatOfExtension(extension: string): FormatName | undefined {
  return formatNames.find((name) => formats[name].extensions.includes(extension.toLowerCase()));
}

/** The writer of a format. Throws a `MazeError` if it cannot write a maze like this with these options. */
export async function checkedWriter(format: FormatName, footprint: Footprint, options: WriteOptions): Promise<Writer> {
  checkWriteOptions(format, options);
  const writer = await formats[checkChoice('format', format, formatNames)].load();
  if (isDressed(options)) (await import('./sheet/dressing.ts')).checkDressing(options);
  writer.check?.(footprint, options);
  return writer;
}

export async function* formatChunks(
  maze: Maze,
  format: FormatName,
  options: WriteOptions,
  platform: Platform,
): AsyncGenerator<string | Uint8Array> {
  yield* (await checkedWriter(format, footprintOf(maze), options)).write(maze, options, platform);
}
