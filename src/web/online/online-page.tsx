import './online.css';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { isUnpaired } from './account.ts';
import { hasServer } from './available.ts';
import { online } from './text.ts';

/** Nothing links to these pages on a static host, but an address can be typed. */
export function OnlinePage({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <Page title={title}>
      {isUnpaired.value && <Notice>{online.unpaired}</Notice>}
      {hasServer ? children : <Notice>{online.noServer}</Notice>}
    </Page>
  );
}

export function Welcome({ icon, title, text }: { icon: string; title: string; text: string }): VNode {
  return (
    <div class="online-welcome stack">
      <Icon path={icon} />
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </div>
  );
}
