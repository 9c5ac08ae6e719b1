import type { ComponentChildren, VNode } from 'preact';
import { common } from '../strings/common.ts';

export function Notice({ error, children }: { error?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={error ? 'notice error' : 'notice'} role={error ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

/** It fades in late, so a quick load shows nothing. */
export function Spinner(): VNode {
  return <div class="spinner" role="status" aria-label={common.loading} />;
}
