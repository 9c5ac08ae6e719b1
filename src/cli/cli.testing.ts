import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** The built CLI: run `node scripts/build.js cli` first. */
export const cliFile = join(import.meta.dirname, '../../dist/cli/main.js');

/** Runs the CLI to its end. `options` are those of `spawnSync`, such as `cwd` and `input`. */
export function migong(args, options = {}) {
  const run = spawnSync(process.execPath, [cliFile, ...args], { maxBuffer: 2 ** 28, ...options });
  if (run.error) throw run.error;
  return { status: run.status, stdout: run.stdout.toString(), bytes: run.stdout, stderr: run.stderr.toString() };
}

/** An empty folder that lasts as long as the running test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'migong-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
