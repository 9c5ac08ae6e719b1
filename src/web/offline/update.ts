/**
 * A new release waits until every tab is closed, which on a phone may be never. A page with no game on it calls this
 * to let the release in: the worker agrees only if there is no other tab, and this one then reloads in place.
 */
export function updateWhileIdle(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  void workers?.ready.then(({ waiting }) => {
    if (!waiting) return;
    workers.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  });
}
