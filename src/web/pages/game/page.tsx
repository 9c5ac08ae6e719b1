import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import MazePage from '../../shell/maze-page.tsx';
import Unplayable from '../../shell/unplayable.tsx';
import { keptCode } from '../../store/codes.ts';
import { Spinner } from '../../ui/notice.tsx';
import type { PageProps } from '../../ui/page.tsx';

/** `#/game/ID`: a maze whose code is too long for the address bar. */
export default function KeptGame({ args: [id] }: PageProps): VNode {
  const [found, setFound] = useState<{ id: string; code?: string }>();
  useEffect(() => void keptCode(id).then((code) => setFound({ id, code })), [id]);
  if (found?.id !== id) return <Spinner />;
  return found?.code ? <MazePage key={id} code={found.code} /> : <Unplayable problem="missing" />;
}
