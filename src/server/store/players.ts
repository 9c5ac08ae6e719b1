import { batched } from '../db/batch.ts';
import type { Database } from '../db/tables.ts';
import { newId, newToken, sha256 } from '../secrets.ts';

/** Gives a player one more token. Only its hash is kept, so a copy of the database signs nobody in. */
export async function addDevice(db: Database, player: string): Promise<string> {
  const token = newToken();
  await db
    .insertInto('devices')
    .values({ token_hash: sha256(token), player, created: Date.now() })
    .execute();
  return token;
}

export function createPlayer(db: Database, name: string): Promise<string> {
  return db.transaction().execute(async (inside) => {
    const id = newId();
    await inside.insertInto('players').values({ id, name, created: Date.now() }).execute();
    return addDevice(inside, id);
  });
}

/** Finds whose token this is. */
export function playerFinder(db: Database): (token: string) => Promise<string | undefined> {
  const find = batched(async (hashes: string[]) => {
    const query = db.selectFrom('devices').select(['token_hash', 'player']).where('token_hash', 'in', hashes);
    const players = new Map((await query.execute()).map((row) => [row.token_hash, row.player]));
    return (hash) => players.get(hash);
  });
  return (token) => find(sha256(token));
}

/** Runs `change` in a transaction that other changes to these players wait for, on any server. */
export function changePlayers<Result>(
  db: Database,
  players: string[],
  change: (inside: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (inside) => {
    for (const id of players.toSorted()) {
      // SQLite has no `for update`. Writing a row to itself locks it in both databases.
      await inside
        .updateTable('players')
        .set(({ ref }) => ({ name: ref('name') }))
        .where('id', '=', id)
        .execute();
    }
    return change(inside);
  });
}

export async function describePlayer(db: Database, id: string): Promise<{ name: string; devices: number }> {
  return db
    .selectFrom('players')
    .innerJoin('devices', 'devices.player', 'players.id')
    .select(({ fn }) => ['name', fn.countAll<number>().as('devices')])
    .where('id', '=', id)
    .groupBy('name')
    .executeTakeFirstOrThrow();
}

export async function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable('players').set({ name }).where('id', '=', id).execute();
}

export async function removeOtherDevices(db: Database, player: string, token: string): Promise<void> {
  await changePlayers(db, [player], async (inside) => {
    await inside.deleteFrom('pairings').where('player', '=', player).execute();
    await inside.deleteFrom('devices').where('player', '=', player).where('token_hash', '!=', sha256(token)).execute();
  });
}

export async function deletePlayer(db: Database, id: string): Promise<void> {
  await db.deleteFrom('players').where('id', '=', id).execute();
}
