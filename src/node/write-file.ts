import { rmSync } from 'node:fs';
import { access, constants, open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Chunks } from '../formats/writer.ts';
import { MazeError } from '../maze/error.ts';
import { freshSeed } from '../maze/random.ts';

const drafts = new Set<string>();

/** Deletes the files still being written. For a program that is about to be stopped. */
export function discardDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

function cannotWrite(file: string, cause: string): MazeError {
  return new MazeError('file', `cannot write ${file}: ${cause}`);
}

function explained(file: string, error: unknown): unknown {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const cause = code === 'ENOENT' ? 'its folder does not exist' : getSystemErrorMap().get(errno)?.[1];
  return cause ? cannotWrite(file, cause) : error;
}

/** Fails as writing would, so that it can be asked before long work. */
export async function checkWritable(file: string): Promise<void> {
  if (file === '') throw cannotWrite('""', 'give a file name');
  const existing = await stat(file).catch(() => null);
  if (existing?.isDirectory() || /[\\/]$/.test(file)) throw cannotWrite(file, 'it is a folder; give a file name');
  await access(existing ? file : dirname(file), constants.W_OK).catch((error) => {
    throw explained(file, error);
  });
}

/** Writes a draft beside the file and renames it, so that a failure leaves any file of that name whole. */
export async function writeWhole(file: string, chunks: Chunks): Promise<void> {
  await checkWritable(file);
  const existing = await stat(file).catch(() => null);
  try {
    // A device or a named pipe must be written to, not replaced.
    if (existing && !existing.isFile()) await writeFile(file, chunks);
    else await replace(existing ? await realpath(file) : file, chunks, existing?.mode);
  } catch (error) {
    throw explained(file, error);
  }
}

async function replace(file: string, chunks: Chunks, mode: number | undefined): Promise<void> {
  const draft = join(dirname(file), `.migong-${freshSeed()}.part`);
  drafts.add(draft);
  try {
    const handle = await open(draft, 'wx', mode);
    try {
      if (mode !== undefined) await handle.chmod(mode);
      await writeFile(handle, chunks);
    } finally {
      await handle.close();
    }
    await rename(draft, file);
  } finally {
    rmSync(draft, { force: true });
    drafts.delete(draft);
  }
}
