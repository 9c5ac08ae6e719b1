import type { Maze } from '../maze/maze.ts';
import type { Chunks, WriteOptions } from './writer.ts';

export interface Format {
  /** The first is the usual one. */
  extensions: string[];
  mediaType: string;
  write(maze: Maze, options: WriteOptions): Promise<Chunks>;
}

/** Every format that a maze can be written in. Each writer loads on first use. */
export const formats = {
  text: {
    extensions: ['.txt'],
    mediaType: 'text/plain',
    write: async (maze, options) => (await import('./text.ts')).textChunks(maze, options),
  },
  json: {
    extensions: ['.json'],
    mediaType: 'application/json',
    write: async (maze, options) => (await import('./json.ts')).jsonChunks(maze, options),
  },
  code: {
    extensions: ['.migong'],
    mediaType: 'text/plain',
    write: async (maze) => [(await import('../maze/code.ts')).encode(maze), '\n'],
  },
  svg: {
    extensions: ['.svg'],
    mediaType: 'image/svg+xml',
    write: async (maze, options) => (await import('./svg.ts')).svgChunks(maze, options),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
export const formatNames = Object.keys(formats) as FormatName[];

export function formatOfExtension(extension: string): FormatName | undefined {
  return formatNames.find((name) => formats[name].extensions.includes(extension.toLowerCase()));
}

export async function* mazeChunks(
  maze: Maze,
  format: FormatName,
  options: WriteOptions,
): AsyncGenerator<string | Uint8Array> {
  yield* await formats[format].write(maze, options);
}
