import { resolve } from 'node:path';
import { MazeError } from '../../maze/error.ts';
import type { Database } from './tables.ts';

const isPostgres = (place: string): boolean => /^postgres(ql)?:\/\//i.test(place);
/** Also a mistyped address, which must not become a file's name with a password in it. */
const isAddress = (place: string): boolean => /^(\w{2,}:\/|postgres(ql)?:)/i.test(place);

/** Where a database is, fit to print: without the password, which may also hide in the query. */
export function describeDatabase(place: string): string {
  return isAddress(place) ? place.replace(/(?<=:\/*)[^/].*@/, '').replace(/\?.*/, '') : resolve(place);
}

/** Opens an SQLite file or a `postgres://` address, and brings its tables up to date. */
export async function openDatabase(place: string): Promise<Database> {
  try {
    if (isPostgres(place)) return await (await import('./postgres.ts')).openPostgres(place);
    if (isAddress(place)) throw new MazeError('option', 'give a file, or an address that starts with postgres://');
    return await (await import('./sqlite.ts')).openSqlite(resolve(place));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const advice = isPostgres(place) ? 'check the address, and that PostgreSQL is running' : 'check the path';
    const cause = error instanceof MazeError ? message : `cannot open it (${message || code}); ${advice}`;
    throw new MazeError('option', `database ${describeDatabase(place)}: ${cause}`);
  }
}
