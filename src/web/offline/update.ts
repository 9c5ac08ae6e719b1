// A new release waits until every tab is closed, which on a phone may be never. This lets it in sooner.
import { readStored, writeStored } from '../store/storage.ts';

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const INTERRUPTED = 'interrupted';

/**
 * For when code did not load. The largest files are not kept beforehand, and a new release removes them from the host,
 * so if there is one it comes in at once. Games and drafts outlast the reload.
 */
export async function updateAfterFailure(): Promise<void> {
  if (!workers?.controller) return;
  const registration = await workers.ready;
  await registration.update().catch(() => {});
  const next = registration.installing ?? registration.waiting;
  if (!next) return;
  workers.addEventListener('controllerchange', () => {
    writeStored(INTERRUPTED, true, 'sessionStorage');
    location.reload();
  });
  const ask = (): unknown => next.state === 'installed' && next.postMessage('take-over-now');
  next.addEventListener('statechange', ask);
  ask();
}

/** True once, after the reload that such an update made. */
export function wasInterrupted(): boolean {
  const interrupted = readStored(INTERRUPTED, 'sessionStorage') === true;
  if (interrupted) writeStored(INTERRUPTED, false, 'sessionStorage');
  return interrupted;
}
