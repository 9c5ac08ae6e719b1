import './gift-play.css';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { paceOf } from '../../campaign/gift-pace.ts';
import { distancesFrom } from '../../maze/flood.ts';
import type { Maze } from '../../maze/maze.ts';
import type { PlayHandle, PlayProps } from '../play/props.ts';
import { reducedMotion } from '../theme.ts';
import { Button } from '../ui/button.tsx';
import { restartIcon } from '../ui/icons.ts';
import { dressOf } from './occasions.ts';
import { Reveal } from './reveal.tsx';
import { lastFound } from './walk.ts';
import { t } from './words.ts';

/** Enough trail to show the way back from a junction, and too little to show a stroke. */
const TRAIL_CELLS = 14;
/** "Take me there" arrives in about this time. */
const RIDE_SECONDS = 8;

interface Setting {
  /** The app's address, for making an answer: '' within the app. A file may not know it. */
  app?: string;
  /** More buttons under the note. */
  more?: ComponentChildren;
  onClose?: () => void;
}

function answerLink(app: string, maze: Maze): string {
  return `${app}#/gift?${new URLSearchParams({ to: maze.sender ?? '', occasion: dressOf(maze).answer })}`;
}

function Progress({ game, toGoal, length }: { game: PlayHandle; toGoal: Int32Array; length: number }): VNode {
  const percent = Math.max(0, Math.floor(100 - (100 * toGoal[game.spot]) / length));
  return (
    <div class="gift-progress">
      <progress aria-label={t.progress} max={100} value={percent} />
      <span aria-hidden="true">{percent}%</span>
    </div>
  );
}

/** How a gift is played, in the app and in the one-file player. */
export function useGiftPlay(maze: Maze, code: string, { app, more, onClose }: Setting): PlayProps {
  const [pace, toGoal] = useMemo(() => [paceOf(maze), distancesFrom(maze, maze.goals)], [maze]);
  const length = toGoal[maze.start];
  const { lines = [], sender } = maze;
  const found = lastFound.value?.maze === maze ? lastFound.value.index : -1;
  return {
    maze,
    code,
    title: t.title,
    subtitle: sender && t.fromSender(sender),
    world: dressOf(maze).world,
    notice: found >= 0 && (
      <p key={found} class="gift-line">
        <bdi data-testid="line">{lines[found]}</bdi>
        {lines.length > 1 && <small>{`${found + 1}/${lines.length}`}</small>}
      </p>
    ),
    tip: matchMedia('(pointer: fine)').matches ? t.keysTip : t.tip,
    ...(maze.reveal && { ...pace, trailLength: TRAIL_CELLS, overview: false }),
    status: (game) => <Progress {...{ game, toGoal, length }} />,
    tools: (game) => (
      <Button
        onClick={() =>
          game.takeMeThere(Math.max(pace.runSpeed, toGoal[game.spot] / (reducedMotion.value ? 0.01 : RIDE_SECONDS)))
        }
      >
        {t.takeMeThere}
      </Button>
    ),
    won: ({ camera, restart }) => (
      <Reveal {...{ maze, camera, onClose }} answer={app === undefined ? app : answerLink(app, maze)}>
        <Button icon={restartIcon} onClick={restart}>
          {t.playAgain}
        </Button>
        {more}
      </Reveal>
    ),
  };
}
