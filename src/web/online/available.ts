import { storedKeys } from '../store/storage.ts';

/** Whether an API stands behind this page. The server says so in a tag, so a static host sees no failed request. */
export const hasServer: boolean = document.querySelector('meta[name="migong-api"]') !== null;

/** Resumes syncing, for someone who has a player or results waiting. Call it once, after the first paint. */
export function startOnline(): void {
  // If this fails to load, the next visit sends what is waiting.
  if (hasServer && storedKeys('online.').length > 0) import('./sync.ts').catch(() => {});
}
