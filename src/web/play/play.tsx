import './play.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { mazeId } from '../../maze/code.ts';
import { Board } from '../board/board.tsx';
import { Stage } from '../board/stage.ts';
import { LocalGame } from '../store/saves.ts';
import { playText as t } from '../strings/play.ts';
import { IconButton } from '../ui/button.tsx';
import { covered } from '../ui/covered.ts';
import { overviewIcon, pauseIcon } from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { useTitle } from '../ui/title.ts';
import { Dock } from './dock.tsx';
import { watchKeys } from './keys.ts';
import { Message } from './message.tsx';
import { Pilot } from './pilot.ts';
import type { PlayHandle, PlayProps } from './props.ts';
import { Session } from './session.ts';
import { Status } from './status.tsx';
import { Stopwatch } from './stopwatch.ts';
import { toolsOf } from './tools.ts';

type ScreenProps = PlayProps & { id: string };

/** `onMoved` is told of one move in this many milliseconds: a frame may play thousands. */
const TELL_MS = 500;

const Responses = lazy(() => import('./responses.tsx'));

const PauseSheet = lazy(() => import('./pause-sheet.tsx'));

const touched = signal(false);
for (const name of ['pointerdown', 'keydown', 'click']) {
  addEventListener(name, () => {
    touched.value = true;
  });
}

function assemble(props: ScreenProps): { session: Session; pilot: Pilot; stage: Stage } {
  const {
    store = new LocalGame(props.id, props.freshIfWon),
    clock = new Stopwatch(),
    newGame,
  } = props.surroundings ?? {};
  const session = new Session(props.maze, { store, clock, newGame, others: props.others });
  const pilot = new Pilot(session, props);
  const stage: Stage = new Stage(session, pilot, props);
  let toldAt = -TELL_MS;
  session.listeners.add(({ kind }) => {
    if (kind === 'start') toldAt = -TELL_MS;
    if (kind !== 'move') return;
    // The result is recorded before the save that ends the game, so a killed tab cannot lose it.
    if (session.won) stage.props.onWin?.(session.win(props.par));
    else if (performance.now() >= toldAt + TELL_MS) {
      toldAt = performance.now();
      stage.props.onMoved?.();
    }
  });
  return { session, pilot, stage };
}

/** The whole game screen, for any maze. */
export function Play(props: PlayProps): VNode {
  const id = useMemo(() => mazeId(props.code), [props.code]);
  return <Screen key={id} {...props} id={id} />;
}

function Screen(props: ScreenProps): VNode {
  const { title, subtitle } = props;
  const [{ session, pilot, stage }] = useState(() => assemble(props));
  const { game, won } = session;
  const { overview, follows } = stage.director;
  const [paused, setPaused] = useState(false);
  const [tools] = useState(() => toolsOf(session, pilot, () => setPaused(true), props));
  void session.phase.value;
  stage.props = props;
  useTitle(title);
  useLayoutEffect(() => session.setLocked(Boolean(props.locked)), [props.locked]);
  useLayoutEffect(() => session.setOthers(props.others ?? []), [props.others]);
  useLayoutEffect(() => {
    const stops = [
      session.watch(),
      covered.subscribe((hidden) => session.setPaused(hidden)),
      watchKeys(session, pilot, stage, tools),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  const handle: PlayHandle = {
    get spot() {
      void session.revision.value;
      return game.position.spot;
    },
    restart: () => session.restart(),
    takeMeThere: (speed) => pilot.takeToGoal(speed),
    camera: () => ({ element: stage.element, ...stage.camera.centred }),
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
        {tools.pause && game.moves > 0 && !won && <IconButton icon={pauseIcon} label={t.pause} onClick={tools.pause} />}
        {props.barEnd}
      </header>
      <main>
        <Board stage={stage} />
        {won && props.won?.(handle)}
        {(touched.value || won) && <Responses {...props} session={session} />}
        {(!won || props.won) && (
          <div class="console" inert={won}>
            <Message session={session} tools={tools} tip={props.tip} notice={props.notice} lessons={props.lessons} />
            <Dock
              {...{ session, pilot, tools }}
              status={props.status?.(handle) ?? <Status session={session} />}
              more={props.tools?.(handle)}
            />
          </div>
        )}
      </main>
      {paused && <PauseSheet {...{ session, tools }} onClose={() => setPaused(false)} />}
    </div>
  );
}
