import './play.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { mazeId } from '../../maze/code.ts';
import { positionOf } from '../../maze/maze.ts';
import { cellOf } from '../../maze/spots.ts';
import { currentLook } from '../board/look.ts';
import { Stage } from '../board/stage.ts';
import { playText as t } from '../strings/play.ts';
import { IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { overviewIcon, starIcon } from '../ui/icons.ts';
import { useTitle } from '../ui/title.ts';
import { toast } from '../ui/toast.tsx';
import { Dock } from './dock.tsx';
import { giveFeedback } from './feedback.ts';
import { watchKeys } from './keys.ts';
import { Message } from './message.tsx';
import { Narrator } from './narrator.tsx';
import { Pilot } from './pilot.ts';
import type { PlayHandle, PlayProps } from './props.ts';
import { Session } from './session.ts';
import { Status } from './status.tsx';
import WinPanel from './win-panel.tsx';

/** The whole game screen, for any maze. */
export function Play(props: PlayProps): VNode {
  const id = useMemo(() => mazeId(props.code), [props.code]);
  return <PlayOne key={id} {...props} id={id} />;
}

function assemble(props: PlayProps, id: string): { session: Session; pilot: Pilot; stage: Stage } {
  const won = (): void => stage.props.onWin?.(session.win(props.par));
  const session: Session = new Session(props.maze, id, won, props.freshIfWon);
  const pilot = new Pilot(session, props);
  const stage: Stage = new Stage(session, pilot, props);
  session.listeners.add((happening) => giveFeedback(session, happening));
  return { session, pilot, stage };
}

function PlayOne(props: PlayProps & { id: string }): VNode {
  const { maze, title, subtitle } = props;
  const [{ session, pilot, stage }] = useState(() => assemble(props, props.id));
  const board = useRef<HTMLDivElement>(null);
  const look = currentLook(maze, props.hue);
  const { game, won } = session;
  const { overview, follows } = stage.director;
  const hint = (): unknown => session.trouble || session.hint() || toast(t.noHint);
  const win = useMemo(() => (won && !props.won ? session.win(props.par) : undefined), [game, won]);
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
  }, [won]);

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
          data-testid="board"
          data-at={positionOf(maze, cellOf(maze, game.position.spot)).join()}
          data-state={won ? 'won' : 'playing'}
        >
          <div class="mosaic" />
          <div class="goal-pointer" hidden>
            <Icon path={starIcon} filled />
          </div>
        </div>
        <Narrator session={session} />
        {won && props.won?.(handle)}
        {win ? (
          <WinPanel {...props} win={win} restart={handle.restart} />
        ) : (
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
