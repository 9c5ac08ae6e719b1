import './screen.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { positionOf } from '../../maze/maze.ts';
import { cellOf } from '../../maze/spots.ts';
import { currentLook } from '../board/look.ts';
import { type Painters, Stage } from '../board/stage.ts';
import { playText as t } from '../strings/play.ts';
import { IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { overviewIcon, starIcon } from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { useTitle } from '../ui/title.ts';
import { toast } from '../ui/toast.tsx';
import { Dock } from './dock.tsx';
import { watchKeys } from './keys.ts';
import { Message } from './message.tsx';
import { Pilot } from './pilot.ts';
import type { PlayHandle, PlayProps } from './props.ts';
import { Session } from './session.ts';
import { Status } from './status.tsx';

type ScreenProps = PlayProps & Painters & { id: string };

const Responses = lazy(() => import('./responses.tsx'));

const touched = signal(false);
for (const name of ['pointerdown', 'keydown', 'click']) {
  addEventListener(name, () => {
    touched.value = true;
  });
}

function assemble(props: ScreenProps): { session: Session; pilot: Pilot; stage: Stage } {
  const won = (): void => stage.props.onWin?.(session.win(props.par));
  const session: Session = new Session(props.maze, props.id, won, props.freshIfWon);
  const pilot = new Pilot(session, props);
  const stage: Stage = new Stage(session, pilot, props);
  return { session, pilot, stage };
}

/** One maze's game screen. Give it the maze's id as its `key`. */
export function Screen(props: ScreenProps): VNode {
  const { maze, title, subtitle } = props;
  const [{ session, pilot, stage }] = useState(() => assemble(props));
  const board = useRef<HTMLDivElement>(null);
  const look = currentLook(maze, props.hue);
  const { game, won } = session;
  const { overview, follows } = stage.director;
  const hint = (): unknown => session.trouble || session.hint() || toast(t.noHint);
  stage.props = props;
  useTitle(title);
  // Not for a change that another tab made while this one was out of sight.
  useEffect(() => void (session.won || document.hidden || stage.props.onPlaying?.()), [session.revision.value]);
  useLayoutEffect(() => stage.setLook(look), [look.wall, look.floor]);
  useLayoutEffect(() => {
    const stops = [stage.start(board.current as HTMLElement), session.watch(), watchKeys(session, pilot, stage, hint)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  useLayoutEffect(() => {
    if (!won && document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  }, [won, session.trouble, session.abandoned]);

  const handle: PlayHandle = {
    spot: game.position.spot,
    restart: () => session.restart(),
    takeMeThere: (speed) => pilot.takeToGoal(speed),
    camera: () => ({ element: stage.element, x: stage.camera.x, y: stage.camera.y, scale: stage.camera.scale }),
  };
  return (
    <div class="play">
      <header class="bar">
        {props.barStart}
        <div class="play-title">
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {follows.value && props.overview !== false && (
          <IconButton
            icon={overviewIcon}
            label={t.overview}
            aria-pressed={overview.value}
            onClick={() => stage.toggleOverview()}
          />
        )}
        {props.barEnd}
      </header>
      <main>
        <div
          ref={board}
          class={follows.value ? 'board follows' : 'board'}
          role="application"
          aria-label={t.board}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader passes the arrow keys on only while this has the focus.
          tabIndex={0}
          // The board takes the focus by itself, and a ring round it is wanted only by those who tab to it.
          onKeyUp={({ key, currentTarget }) => currentTarget.toggleAttribute('data-tabbed', key === 'Tab')}
          data-testid="board"
          data-at={positionOf(maze, cellOf(maze, game.position.spot)).join()}
          data-state={won ? 'won' : 'playing'}
        >
          <div class="mosaic" />
          <div class="goal-pointer" hidden>
            <Icon path={starIcon} filled />
          </div>
        </div>
        {won && props.won?.(handle)}
        {(touched.value || won) && <Responses {...props} session={session} />}
        {(!won || props.won) && (
          <div class="console" inert={won}>
            <Message session={session} pilot={pilot} tip={props.tip} />
            <Dock
              {...{ session, pilot, hint }}
              status={props.status?.(handle) ?? <Status session={session} />}
              tools={props.tools?.(handle)}
            />
          </div>
        )}
      </main>
    </div>
  );
}
