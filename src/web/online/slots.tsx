// What other screens mount. Each is one button that loads on demand, and renders nothing on a static host.
import type { ComponentType, VNode } from 'preact';
import { lazy } from '../ui/lazy.tsx';
import { hasServer } from './available.ts';

export type { LeaderboardProps } from './leaderboard.tsx';

function slot<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => VNode | null {
  return hasServer ? lazy(load) : () => null;
}

export const Leaderboard = slot(() => import('./leaderboard.tsx'));
export const SaveMaze = slot(() => import('./save-maze.tsx'));
export const ShortLink = slot(() => import('./short-link.tsx'));
export const TellThem = slot(() => import('./tell-them.tsx'));
