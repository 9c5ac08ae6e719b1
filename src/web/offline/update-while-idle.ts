/** Lets a new release in, on a page with no game. The worker agrees only if there is no other tab, and this one reloads in place. */
export function updateWhileIdle(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  void workers?.ready.then(({ waiting }) => {
    if (!waiting) return;
    workers.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  });
}
