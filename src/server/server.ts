import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { api } from './api/api.ts';
import { appFiles } from './app-files.ts';
import { openDatabase } from './db/open.ts';
import { safeHeaders } from './headers.ts';
import { type Listener, listen } from './listen.ts';
import type { Settings } from './settings.ts';

/** Serves the app in `folder` and its API. `log` gets one line for each kind of failure. */
export async function startServer(settings: Settings, folder: string, log: (line: string) => void): Promise<Listener> {
  const files = appFiles(folder);
  const db = await openDatabase(settings.database);
  const app = new Hono().route('/api', api(db, settings, log)).get('*', files);
  const route = getRequestListener(app.fetch);
  const answer: RequestListener = (request, response) => route(request, response.setHeaders(safeHeaders));
  try {
    const { address, close } = await listen(answer, settings.host, settings.port);
    return { address, close: () => close().then(() => db.destroy()) };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
