import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { installOffer } from '../../offline/register.ts';
import { progressText as t } from '../../strings/progress.ts';
import { Button } from '../../ui/button.tsx';

export function Install(): VNode {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const [ready, setReady] = useState(false);
  const [kept, setKept] = useState(false);
  useEffect(() => {
    void workers?.ready.then(() => setReady(true));
    navigator.storage?.persist?.().then(setKept, () => {});
  }, []);
  const offer = installOffer.value;
  const install = (): void => {
    void offer?.prompt();
    // An offer opens only once.
    installOffer.value = null;
  };
  return (
    <section class="card stack progress-part">
      <h2>{t.installTitle}</h2>
      <p>{ready ? t.offlineReady : workers ? t.offlineLoading : t.offlineMissing}</p>
      {offer ? (
        <Button onClick={install}>{t.install}</Button>
      ) : (
        workers && !matchMedia('(display-mode: standalone)').matches && <p>{t.installByHand}</p>
      )}
      <p class="muted small">{kept ? t.protected : t.unprotected}</p>
    </section>
  );
}
