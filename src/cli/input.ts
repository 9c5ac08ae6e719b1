// The MAZE argument that `draw`, `solve` and `stats` share: a file, a code, a link, or `-` for stdin.
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { type MazeError, optionError } from '../maze/error.ts';
import type { Place } from '../maze/maze.ts';
import { damaged, readError } from '../read/errors.ts';
import { positionIn } from '../read/position.ts';
import type { Reading, ReadOptions } from '../read/reading.ts';

export type InputFlags = Pick<ReadOptions, 'from' | 'to' | 'fromPixel' | 'toPixel' | 'wall' | 'floor' | 'readAs'>;

function position(flag: string, advice = 'give a column and a row from 0, such as 3,4'): (text: string) => Place {
  return (text) => {
    const parsed = positionIn(text);
    if (!parsed) throw optionError(flag, text, advice);
    return parsed;
  };
}

const IN_PIXELS = 'give x and y in pixels, such as 120,45';

/** Declares the MAZE argument and the flags that settle how it is read. */
export function addInput(command: Command): Command {
  return command
    .argument('<maze>', 'a file (text, CSV, JSON, micromouse, picture), a maze code, a link, or - for stdin')
    .option('--from <x,y>', 'the start: column,row from the top left, from 0', position('--from'))
    .option('--to <x,y>', 'the goal', position('--to'))
    .option(
      '--from-pixel <x,y>',
      'the start in a picture, in pixels from its top left',
      position('--from-pixel', IN_PIXELS),
    )
    .option('--to-pixel <x,y>', 'the goal in a picture', position('--to-pixel', IN_PIXELS))
    .option('--wall <symbols>', "what is wall, such as '#' or 0; in a picture, dark or light")
    .option('--floor <symbols>', 'what is floor')
    .option('--read-as <kind>', 'read a drawing as blocks, as cells with thin walls, or as spaced blocks');
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file; give a file, a maze code, a link, or - for stdin',
  EISDIR: 'that is a folder; give one file',
  EACCES: 'you may not read that file',
};

/** All of a pipe, which states no size beforehand. */
async function drained(pipe: AsyncIterable<Buffer>, checkSize: (bytes: number) => void): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of pipe) {
    length += chunk.length;
    checkSize(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function bytesOf(source: string): Promise<Uint8Array> {
  const [{ codeIn }, { checkFileSize }] = await Promise.all([import('../read/code.ts'), import('../read/limits.ts')]);
  if (codeIn(source) !== null && !existsSync(source)) return Buffer.from(source);
  const problem = (cause: string): MazeError => damaged(`${source.slice(0, 200)}: ${cause}`);
  if (/^https?:\/\//.test(source)) throw problem('this link holds no maze (#m=…); open it, or download the file');
  try {
    const file = source === '-' ? undefined : statSync(source);
    if (!file?.isFile()) return await drained(file ? createReadStream(source) : process.stdin, checkFileSize);
    checkFileSize(file.size);
    return readFileSync(source);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw problem(FILE_PROBLEMS[code ?? ''] ?? message);
  }
}

export function readOptions({ from, to, fromPixel, toPixel, wall, floor, readAs }: InputFlags): ReadOptions {
  return { from, to, fromPixel, toPixel, wall, floor, readAs };
}

/** Says on stderr how a maze was read. Without `needEnds`, it may have no start or goal. */
export async function announced(reading: Reading, { needEnds = false } = {}): Promise<Reading> {
  const { describeReading } = await import('../read/describe.ts');
  if (reading.format !== 'code') process.stderr.write(`Read as ${describeReading(reading)}\n`);
  if (needEnds && reading.unclearEnds) throw readError('unclear-ends', { cause: reading.unclearEnds });
  return reading;
}

export async function readInput(
  source: string,
  flags: InputFlags,
  needs: { needEnds?: boolean } = {},
): Promise<Reading> {
  const [bytes, { readMaze }] = await Promise.all([bytesOf(source), import('../node/read.ts')]);
  return announced(await readMaze(bytes, readOptions(flags)), needs);
}
