import type { VNode } from 'preact';
import { isPrivateAddress } from '../../maze/address.ts';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { copyIcon } from '../ui/more-icons.ts';
import { Notice } from '../ui/notice.tsx';
import { QrCode } from './qr-code.tsx';
import { online } from './text.ts';

export function LinkPanel({ link }: { link: string }): VNode {
  return (
    <>
      <QrCode text={link} label={online.linkQr} />
      <p class="online-link">{link}</p>
      {isPrivateAddress(link) && <Notice>{online.privateLink}</Notice>}
      <Button kind="primary" large icon={copyIcon} onClick={() => copyText(link)}>
        {online.copyLink}
      </Button>
    </>
  );
}
