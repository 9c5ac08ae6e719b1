import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { MazeError } from '../../maze/error.ts';
import { onLibsql } from './libsql.ts';
import { migrate, versionOf } from './migrate.ts';
import type { Database } from './tables.ts';

const STARTING_WAIT_MS = 30_000;
/** Waiting for another process's lock stops this one, so a request soon gives up. */
const SERVING_WAIT_MS = 500;

async function tablesOf(db: Database): Promise<string[]> {
  const query = sql<{ name: string }>`select name from sqlite_master where type in ('table', 'view')`;
  return (await query.execute(db)).rows.map((row) => row.name);
}

/** Looks through a read-only connection, as even closing a writable one can change a file. */
async function checkIsOurs(path: string): Promise<void> {
  if (!statSync(path).isFile()) throw new MazeError('file', 'it is not a file; name one, such as migong.db');
  const db = onLibsql(new Libsql(`${pathToFileURL(path)}?mode=ro`, { timeout: STARTING_WAIT_MS }));
  try {
    await versionOf(db, await tablesOf(db));
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'SQLITE_NOTADB') throw new MazeError('file', 'it is not a database and was left untouched');
    // A crash left a journal that only a writer can roll back. Migrating checks again.
    if (code !== 'SQLITE_READONLY_ROLLBACK') throw error;
  } finally {
    await db.destroy();
  }
}

/** SQLite does not wait for the lock that this needs. */
async function useWriteAheadLog(file: Libsql.Database): Promise<void> {
  for (const deadline = Date.now() + STARTING_WAIT_MS; ; await pause(20)) {
    try {
      file.exec('pragma journal_mode = wal');
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
}

export async function openSqlite(path: string): Promise<Database> {
  if (!existsSync(path)) {
    // It will hold gifts' notes, so other users of this computer may not read it.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  await checkIsOurs(path);
  const file = new Libsql(path, { timeout: STARTING_WAIT_MS });
  file.exec('pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on');
  // The checkpoint makes the file complete by itself, so that a copy of a stopped server's file is a backup.
  const db = onLibsql(file, () => file.exec('pragma wal_checkpoint(truncate)'));
  await db.transaction().execute(async (inside) => migrate(inside, await tablesOf(inside)));
  await useWriteAheadLog(file);
  file.exec(`pragma busy_timeout = ${SERVING_WAIT_MS}`);
  return db;
}
