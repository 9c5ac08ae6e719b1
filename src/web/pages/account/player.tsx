import type { VNode } from 'preact';
import { canDownload, saveFile } from '../../export/save.ts';
import { account, setAccount } from '../../online/account.ts';
import { NicknameForm } from '../../online/nickname.tsx';
import { emptyOutbox } from '../../online/outbox.ts';
import { Form, SheetButton } from '../../online/parts.tsx';
import { request } from '../../online/request.ts';
import { loadMe, syncState } from '../../online/sync.ts';
import { online } from '../../online/text.ts';
import { useLoaded } from '../../online/use-request.ts';
import { copyText } from '../../ui/copy.ts';
import { pencilIcon } from '../../ui/more-icons.ts';
import { toast } from '../../ui/toast.tsx';
import { devicesIcon, EnterCode, OfferCode } from './pairing.tsx';
import { t } from './text.ts';

async function exportAll(): Promise<void> {
  const json = JSON.stringify(await request<object>('GET', '/me/export'), null, 1);
  if (canDownload()) saveFile(new Blob([json], { type: 'application/json' }), 'migong-account.json');
  else await copyText(json);
}

async function deleteAll(): Promise<void> {
  if (account.peek()?.token) await request('DELETE', '/me');
  emptyOutbox();
  setAccount(null);
  toast(t.deleted);
}

export function Player(): VNode {
  const { name = '', token } = account.value ?? {};
  const me = useLoaded(loadMe, [token]);
  const devices = me.value?.devices ?? 1;
  return (
    <>
      <section class="account-player card">
        <span class="account-avatar" aria-hidden="true">
          {[...name][0]}
        </span>
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class={`account-state small ${syncState.value}`} role="status">
            {t[syncState.value]}
          </p>
        </div>
        <SheetButton label={t.rename} icon={pencilIcon} iconOnly>
          {(close) => <NicknameForm label={online.save} hint={t.nameHint} onNamed={close} />}
        </SheetButton>
      </section>
      <section class="account-section card stack">
        <h2>{t.devices}</h2>
        <p class="muted">{devices > 1 ? t.manyDevices(devices) : t.oneDevice}</p>
        <SheetButton label={t.offer} icon={devicesIcon} kind="primary">
          {(close) => <OfferCode onPaired={() => me.reload().then(close)} />}
        </SheetButton>
        <SheetButton label={t.enterCode}>
          {(close) => <EnterCode onPaired={() => me.reload().then(close)} />}
        </SheetButton>
        {devices > 1 && (
          <SheetButton label={t.unpair}>
            {() => (
              <Form label={t.confirmUnpair} kind="danger" action={() => request('DELETE', '/devices').then(me.reload)}>
                <p>{t.unpairWarning}</p>
              </Form>
            )}
          </SheetButton>
        )}
      </section>
      <section class="account-section card stack">
        <h2>{t.data}</h2>
        <p class="muted">{t.dataHint}</p>
        <Form label={t.export} kind="plain" action={exportAll} disabled={!token} />
        <SheetButton label={t.delete} kind="danger">
          {() => (
            <Form label={t.confirmDelete} kind="danger" action={deleteAll}>
              <p>{t.deleteWarning}</p>
            </Form>
          )}
        </SheetButton>
      </section>
    </>
  );
}
