import type { VNode } from 'preact';
import { Scene } from '../board/scene.ts';
import { Scenery } from '../board/scenery.ts';
import type { PlayProps } from './props.ts';
import { Screen } from './screen.tsx';

export default function FullScreen(props: PlayProps & { id: string }): VNode {
  return <Screen {...props} Scene={Scene} Scenery={Scenery} />;
}
