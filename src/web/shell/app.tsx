import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { codeInLink, unescaped } from '../../maze/link.ts';
import LevelPage from '../pages/level/page.tsx';
import { navigate, retraced, route } from '../router.ts';
import { lastGame } from '../store/recent.ts';
import { lazy } from '../ui/lazy.tsx';
import { Spinner } from '../ui/notice.tsx';
import { Toasts } from '../ui/toast.tsx';

const MazePage = lazy(() => import('./maze-page.tsx'), <Spinner />);
const OtherPage = lazy(() => import('./other-page.tsx'), <Spinner />);

function partsOf(hash: string): string[] {
  return unescaped(hash).split('?')[0].split('/').slice(1);
}

/** Puts the game last played in the address, so that a reload keeps to it whatever other tabs play. */
function Resume({ hash }: { hash: string }): null {
  useLayoutEffect(() => navigate(hash, { replace: true }), []);
  return null;
}

function screenFor(hash: string): VNode {
  const code = codeInLink(hash);
  if (code !== null) return <MazePage key={code} code={code} />;
  const [name, ...args] = partsOf(hash);
  const last = name || retraced ? '' : lastGame();
  if (codeInLink(last) || partsOf(last)[0]) return <Resume hash={last} />;
  if (!name || name === 'level') return <LevelPage args={args} />;
  return <OtherPage name={name} args={args} />;
}

export function App(): VNode {
  const hash = route.value;
  useLayoutEffect(() => scrollTo(0, 0), [partsOf(hash)[0]]);
  return (
    <>
      {screenFor(hash)}
      <Toasts />
    </>
  );
}
