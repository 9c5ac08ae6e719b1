import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { throwawayPostgres } from './postgres.testing.ts';
import { spawnServer } from './process.testing.ts';
import { startServer } from './server.ts';

export const kinds = ['SQLite', 'PostgreSQL'];

/** What one file of tests needs, all removed after it. PostgreSQL starts when it is first asked for. */
export function fixture() {
  const root = mkdtempSync(join(tmpdir(), 'migong-server-'));
  const newFolder = () => mkdtempSync(join(root, 'folder-'));
  let started = null;
  const postgres = () => (started ??= throwawayPostgres());
  afterAll(async () => {
    await (await started)?.remove();
    rmSync(root, { recursive: true });
  });

  async function newDatabase(kind = 'SQLite') {
    return kind === 'SQLite' ? join(newFolder(), 'migong.db') : (await postgres()).newDatabase();
  }

  /** A server inside this process. The caller closes it. */
  async function start({ folder, ...changes } = {}) {
    const app = folder ?? newFolder();
    if (!folder) writeFileSync(join(app, 'index.html'), '<!doctype html><title>Migong</title>');
    const database = changes.database ?? (await newDatabase());
    const settings = { host: '127.0.0.1', port: 0, rateLimit: true, proxies: 0, database, ...changes };
    const log = [];
    const { address, close } = await startServer(settings, app, (line) => log.push(line));
    return { url: `http://127.0.0.1:${address.port}/`, database, log, close };
  }

  return {
    newFolder,
    newDatabase,
    postgres,
    start,
    async startForTest(changes) {
      const server = await start(changes);
      onTestFinished(server.close);
      return server;
    },
    spawnForTest(flags, variables) {
      const server = spawnServer(flags, variables);
      onTestFinished(() => server.stop('SIGKILL'));
      return server;
    },
  };
}
