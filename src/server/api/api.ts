import { Hono } from 'hono';
import type { Database } from '../db/tables.ts';
import type { Settings } from '../settings.ts';
import { limitBody } from './body.ts';
import { answerErrors } from './errors.ts';
import { lookups } from './lookups.ts';
import { mazeRoutes } from './mazes.ts';
import { playerRoutes } from './players.ts';
import { limitRates } from './rate.ts';
import { refusal } from './refusal.ts';
import { runRoutes } from './runs.ts';

export function api(db: Database, settings: Settings, log: (line: string) => void): Hono {
  const find = lookups(db);
  return new Hono()
    .onError(answerErrors(log))
    .use(limitBody, ...(settings.rateLimit ? limitRates(settings) : []))
    .get('/health', async (c) => {
      await db.selectFrom('migong_migrations').select('version').execute();
      return c.json({ ok: true });
    })
    .route('/', playerRoutes(db, find))
    .route('/', mazeRoutes(db, find))
    .route('/', runRoutes(db, find))
    .all('*', () => {
      throw refusal(404, 'the API has no such request');
    });
}
