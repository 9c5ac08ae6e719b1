// The calls are synchronous, as a trip through the thread pool costs more than a small maze does.
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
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

/** Runs a call to the file system, and words its failure for the person who named the file. */
function attempt<Result>(file: string, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw cannotWrite(file, code === 'ENOENT' ? 'its folder does not exist' : message.replace(/^\w+: |, .*/gs, ''));
  }
}

/** Fails as writing would, so that it can be asked before long work. Returns what is there now. */
export function checkWritable(file: string): Stats | undefined {
  if (file === '') throw cannotWrite('""', 'give a file name');
  const existing = attempt(file, () => statSync(file, { throwIfNoEntry: false }));
  if (existing?.isDirectory() || /[\\/]$/.test(file)) throw cannotWrite(file, 'it is a folder; give a file name');
  attempt(file, () => accessSync(existing ? file : dirname(file), constants.W_OK));
  return existing;
}

/** Writes a draft beside the file and renames it, so that a failure leaves any file of that name whole. */
export async function writeWhole(file: string, chunks: Chunks): Promise<void> {
  const existing = checkWritable(file);
  // A device or a named pipe must be written to, not replaced.
  if (existing && !existing.isFile()) return (await import('node:fs/promises')).writeFile(file, chunks);
  const target = existing ? realpathSync(file) : file;
  const draft = join(dirname(target), `.migong-${freshSeed()}.part`);
  const descriptor = attempt(file, () => openSync(draft, 'wx'));
  drafts.add(draft);
  try {
    try {
      if (existing) attempt(file, () => fchmodSync(descriptor, existing.mode));
      for await (const chunk of chunks) {
        attempt(file, () => writeFileSync(descriptor, chunk));
        // Signals, and the rest of the program, get their turn.
        await new Promise(setImmediate);
      }
    } finally {
      attempt(file, () => closeSync(descriptor));
    }
    attempt(file, () => renameSync(draft, target));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  } finally {
    drafts.delete(draft);
  }
}
