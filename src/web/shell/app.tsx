import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { route } from '../router.ts';
import { lazy } from '../ui/lazy.tsx';
import { Spinner } from '../ui/notice.tsx';
import type { PageProps } from '../ui/page.tsx';
import { Toasts } from '../ui/toast.tsx';

const pageFiles = import.meta.glob<{ default: ComponentType<PageProps> }>('../pages/*/page.tsx');
const pages = new Map(Object.entries(pageFiles).map(([path, load]) => [path.split('/')[2], lazy(load, <Spinner />)]));

export function App(): VNode {
  const hash = route.value;
  const [name, ...args] = hash.split('?')[0].split('/').slice(1);
  const Shown = pages.get(name);
  useLayoutEffect(() => scrollTo(0, 0), [name]);
  return (
    <>
      {Shown && <Shown args={args} />}
      <Toasts />
    </>
  );
}
