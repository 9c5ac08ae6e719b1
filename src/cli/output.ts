import { once } from 'node:events';
import { extname } from 'node:path';
import { type FormatName, formatNames, formatOfExtension, formats, mazeChunks } from '../formats/formats.ts';
import type { Chunks } from '../formats/writer.ts';
import { checkChoice, optionError } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { solve } from '../solve/solve.ts';
import { NoRoute } from './failure.ts';
import type { OutputFlags } from './flags.ts';

export function isStdout(file: string | undefined): file is undefined | '-' {
  return file === undefined || file === '-';
}

/** Writes to stdout, or to a file that is replaced only once all is written. */
export async function writeTo(file: string | undefined, content: string | Uint8Array | Chunks): Promise<void> {
  const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  if (!isStdout(file)) return (await import('../node/write-file.ts')).writeWhole(file, chunks);
  for await (const chunk of chunks) {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

/** The format that the flags ask for. */
export function chosenFormat({ format, output }: OutputFlags): FormatName {
  if (format !== undefined) return checkChoice('format', format.toLowerCase(), formatNames);
  const extension = isStdout(output) ? '' : extname(output);
  const named = extension === '' ? 'text' : formatOfExtension(extension);
  if (named) return named;
  const known = Object.values(formats).flatMap(({ extensions }) => extensions);
  throw optionError('output', output, `end the name in ${[...new Set(known)].join(', ')}, or give --format`);
}

/** Writes a maze as the flags of `addOutputFlags` ask. */
export async function writeOutput(maze: Maze, flags: OutputFlags): Promise<void> {
  const solution = flags.solution === true ? solve(maze) : flags.solution;
  if (solution === null) throw new NoRoute();
  await writeTo(flags.output, mazeChunks(maze, chosenFormat(flags), { ...flags, solution }));
}
