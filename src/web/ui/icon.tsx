import type { VNode } from 'preact';

/** `path` is SVG path data on a 24×24 square, stroked 2 wide. */
export function Icon({ path, filled }: { path: string; filled?: boolean }): VNode {
  return (
    <svg class={filled ? 'icon filled' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
