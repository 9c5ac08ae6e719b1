import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import type { Database } from './tables.ts';

const TRANSACTION_SQL: Record<string, string> = { begin: 'begin immediate', commit: 'commit', rollback: 'rollback' };

function asStatement(reader: boolean, run: (values: readonly unknown[]) => unknown): SqliteStatement {
  return { reader, run, all: run } as SqliteStatement;
}

/**
 * libsql leaves a prepared write that met a lock unfinished, and later writes then report success but never commit.
 * So the lock is always taken first, through `exec`, which leaves nothing behind.
 */
function lockFirst(file: Libsql.Database, sql: string): SqliteStatement {
  if (sql in TRANSACTION_SQL) {
    return asStatement(false, () => {
      file.exec(TRANSACTION_SQL[sql]);
      return { changes: 0 };
    });
  }
  const statement = file.prepare(sql);
  const { reader } = statement;
  const execute = (values: readonly unknown[]): unknown => (reader ? statement.all(values) : statement.run(values));
  const writes = !/^(select|pragma)/.test(sql);
  const locked = file.transaction(execute).immediate;
  return asStatement(reader, (values) => (writes && !file.inTransaction ? locked : execute)(values));
}

/** Kysely on an open SQLite file. Each statement is prepared once. */
export function onLibsql(file: Libsql.Database, beforeClose?: () => void): Database {
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    prepare(sql) {
      if (!statements.has(sql)) statements.set(sql, lockFirst(file, sql));
      return statements.get(sql) as SqliteStatement;
    },
    close() {
      beforeClose?.();
      file.close();
    },
  };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}
