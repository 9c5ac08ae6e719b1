// The one-file player: the game screen and the reveal, for the maze that `toHtml` put in the page.
import './player.css';
import type { VNode } from 'preact';
import { decode } from '../../maze/code.ts';
import { isGift, type Maze } from '../../maze/maze.ts';
import { useGiftPlay } from '../gift/gift-play.tsx';
import { mount } from '../mount.ts';
import { Play } from '../play/play.tsx';
import { common } from '../strings/common.ts';
import { Toasts } from '../ui/toast.tsx';

interface Props {
  maze: Maze;
  code: string;
}

function Gift({ maze, code }: Props): VNode {
  return <Play {...useGiftPlay(maze, code)} />;
}

function Plain(props: Props): VNode {
  return <Play {...props} title={common.appName} />;
}

const code = document.querySelector<HTMLMetaElement>('meta[name=maze]')?.content ?? '';
const maze = decode(code);
const Player = isGift(maze) ? Gift : Plain;
document.getElementById('preview')?.remove();
mount(
  <>
    <Player maze={maze} code={code} />
    <Toasts />
  </>,
);
