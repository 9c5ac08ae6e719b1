import { readCode } from './code.ts';
import { settleEnds } from './ends.ts';
import { fileError, type Reading, type ReadOptions } from './reading.ts';

/** The maze in a file, and how it was read. */
export async function readMaze(file: Uint8Array | string, options: ReadOptions = {}): Promise<Reading> {
  const drawing = readCode(typeof file === 'string' ? file : new TextDecoder().decode(file), options);
  if (!drawing) throw fileError('this file holds no maze code');
  return { format: 'code', ...settleEnds(drawing, options) };
}
