import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { mazeId } from '../../maze/code.ts';
import { PlainScene } from '../board/plain-scene.ts';
import { PlainScenery } from '../board/plain-scenery.ts';
import { lazy } from '../ui/lazy.tsx';
import type { PlayProps } from './props.ts';
import { Screen } from './screen.tsx';

const FullScreen = lazy(() => import('./full-screen.tsx'));
/** In cells across. Even on a phone held sideways, such a maze is never too small to draw. */
const LARGEST_PLAIN = 40;

/** A small maze of bare walls, such as a newcomer's first, loads none of the code that paints the others. */
function isPlain({ maze, ghost }: PlayProps): boolean {
  const { layout, shaped } = maze.grid;
  const small = Math.max(layout.planeWidth, layout.planeHeight) <= LARGEST_PLAIN;
  return small && !(shaped || maze.woven || maze.items || maze.rules || ghost);
}

/** The whole game screen, for any maze. */
export function Play(props: PlayProps): VNode {
  const id = useMemo(() => mazeId(props.code), [props.code]);
  const plain = useMemo(() => isPlain(props), [id]);
  const shared = { ...props, id };
  return plain ? (
    <Screen key={id} {...shared} Scene={PlainScene} Scenery={PlainScenery} />
  ) : (
    <FullScreen key={id} {...shared} />
  );
}
