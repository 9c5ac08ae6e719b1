import type { VNode } from 'preact';
import { Play } from '../play/play.tsx';
import type { PlayProps } from '../play/props.ts';

export function PlayPage(props: PlayProps & { remember?: boolean }): VNode {
  return <Play {...props} />;
}
