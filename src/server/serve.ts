import { networkInterfaces } from 'node:os';
import { appFolder } from '../node/package-files.ts';
import { localUrl, phoneAdvice } from './banner.ts';
import { describeDatabase } from './db/open.ts';
import { startServer } from './server.ts';
import { type Flags, readSettings } from './settings.ts';

/** Runs the server as this process, until a signal asks it to stop. */
export async function serve(flags: Flags): Promise<void> {
  const settings = readSettings(flags, process.env);
  const server = await startServer(settings, appFolder(), console.error);
  // The handlers stay: `npm start` passes on a Ctrl-C that the terminal has already sent.
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const cards = Object.values(networkInterfaces()).flatMap((card) => card ?? []);
  console.log(`Migong is at ${localUrl(server.address)}`);
  console.error(`Database: ${describeDatabase(settings.database)}`);
  console.error(phoneAdvice(server.address, cards, process.stderr.isTTY));
  await stopped;
  await server.close();
}
