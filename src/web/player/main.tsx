// The one-file player: the game screen and the reveal, for the maze that `toHtml` put in the page.
import './player.css';
import type { VNode } from 'preact';
import { decode } from '../../maze/code.ts';
import { mount } from '../mount.ts';
import { Play } from '../play/play.tsx';
import { common } from '../strings/common.ts';

const code = document.querySelector<HTMLMetaElement>('meta[name=maze]')?.content ?? '';
const maze = decode(code);

function Player(): VNode {
  return <Play maze={maze} code={code} title={common.appName} />;
}

document.getElementById('preview')?.remove();
mount(<Player />);
