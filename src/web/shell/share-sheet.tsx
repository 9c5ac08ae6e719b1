import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { mazeLink } from '../../maze/link.ts';
import { shareAddress } from '../address.ts';
import { shareBase } from '../gift/public-address.ts';
import { PublicAddressField } from '../gift/public-address-field.tsx';
import { strings } from '../language.ts';
import { SaveMaze, ShortLink } from '../online/slots.tsx';
import { common } from '../strings/common.ts';
import en from '../strings/en/share.ts';
import zh from '../strings/zh/share.ts';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { Field } from '../ui/fields.tsx';
import { shareIcon } from '../ui/icons.ts';
import { copyIcon } from '../ui/more-icons.ts';
import { Notice } from '../ui/notice.tsx';
import { Sheet } from '../ui/sheet.tsx';

const t = strings(en, zh);
/** Chat apps cut off or refuse longer messages. */
const LONGEST_IN_CHAT = 4000;
/** Browsers refuse addresses not much longer. */
const LONGEST_LINK = 1_000_000;

export default function ShareSheet({ code, onClose }: { code: string; onClose: () => void }): VNode {
  const link = mazeLink(shareAddress(), code);
  // The field stays once it has been filled in, so that it does not vanish under the finger.
  const [wasPrivate] = useState(shareBase() === null);
  const send = (): void => void navigator.share({ title: common.appName, url: link }).catch(() => {});
  return (
    <Sheet title={t.title} onClose={onClose}>
      {link.length > LONGEST_LINK ? (
        <Notice>{t.tooLong}</Notice>
      ) : (
        <>
          <Field label={t.link} hint={link.length > LONGEST_IN_CHAT ? t.long : t.about}>
            {(control) => (
              <input {...control} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
            )}
          </Field>
          <Button kind="primary" large icon={copyIcon} onClick={() => void copyText(link)}>
            {t.copy}
          </Button>
        </>
      )}
      <div class="row">
        {'share' in navigator && link.length <= LONGEST_LINK && (
          <Button icon={shareIcon} onClick={send}>
            {t.send}
          </Button>
        )}
        <ShortLink code={code} />
        <SaveMaze code={code} />
      </div>
      {shareBase() === null && <Notice>{t.onlyHere}</Notice>}
      {wasPrivate && <PublicAddressField />}
    </Sheet>
  );
}
