import './board.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { positionOf } from '../../maze/maze.ts';
import { cellOf } from '../../maze/spots.ts';
import { ownCharacter } from '../characters/own.ts';
import { settings } from '../store/settings.ts';
import { playText as t } from '../strings/play.ts';
import { Icon } from '../ui/icon.tsx';
import { starIcon } from '../ui/icons.ts';
import { LoadFailed, lazy } from '../ui/lazy.tsx';
import { useWorld } from '../worlds/use-world.ts';
import { worldFor } from '../worlds/worlds.ts';
import { layersOf } from './layers.ts';
import { currentLook } from './look.ts';
import { Parts } from './parts.ts';
import type { Stage } from './stage.ts';
import { tintScreen } from './tint.ts';

const PLAYER_ICON = 'M4 13a8 7.5 0 1 0 16 0 8 7.5 0 1 0-16 0m5-1v1m6-1v1m-5 3q2 1.5 4 0M12 5.5V3h2';
const FloorSign = lazy(() => import('./floor-sign.tsx'));

/** The board covers the whole of `.play`, under all else, and fits the maze in the room that it takes up in the flow. */
export function Board({ stage }: { stage: Stage }): VNode {
  const { session, props } = stage;
  const { maze } = props;
  const { won, clock } = session;
  const parts = useMemo(() => new Parts(), []);
  const part =
    (name: 'board' | 'room' | 'mosaic' | 'goalPointer' | 'playerPointer') => (element: HTMLElement | null) => {
      if (element) parts[name] = element;
    };
  const named = useMemo(() => props.world ?? worldFor(maze), [props.world]);
  // A world that cannot be fetched leaves the plain look.
  const world = settings.value.look === 'worlds' ? useWorld(named) : null;
  const look = currentLook(maze, world ?? undefined);
  const layers = layersOf(stage);
  const shown = (world !== undefined && layers) || [];
  const live = session.others.filter((other) => other.live);
  const placeOf = (spot: number): string => positionOf(maze, cellOf(maze, spot)).join();
  const at = useComputed(() => {
    void session.revision.value;
    return placeOf(session.game.position.spot);
  });
  void session.phase.value;
  useLayoutEffect(() => {
    stage.setLook(look);
    return look.place && tintScreen(parts.board.closest('.play') as HTMLElement, look.place);
  }, [world, look.wall, look.floor, ownCharacter(props)]);
  useLayoutEffect(() => stage.start(parts), []);
  useLayoutEffect(() => stage.setLayers(shown), shown);
  useLayoutEffect(() => stage.wake(), [props.markers, props.watching, props.bubble]);
  useLayoutEffect(() => {
    if (!won && document.activeElement === document.body) parts.board.focus({ preventScroll: true });
  }, [won, session.trouble, session.abandoned]);

  return (
    <div ref={part('room')} class="board-room">
      <div
        ref={part('board')}
        class="board"
        role="application"
        aria-label={t.board}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader passes the arrow keys on only while this has the focus.
        tabIndex={0}
        // The board takes the focus by itself, and a ring round it is wanted only by those who tab to it.
        onKeyUp={({ key, currentTarget }) => currentTarget.toggleAttribute('data-tabbed', key === 'Tab')}
        data-testid="board"
        data-at={at}
        data-others={live.length > 0 ? live.map(({ spotAt }) => placeOf(spotAt(clock.ms))).join(';') : undefined}
        data-state={won ? 'won' : 'playing'}
        data-world={look.place && typeof named === 'string' ? named : undefined}
      >
        <div class="storey" aria-hidden="true">
          <div ref={part('mosaic')} class="mosaic">
            <div class="tiles" />
            <div class="tiles" />
            <div class="sprites" />
          </div>
        </div>
        <div class="veil top" />
        <div class="veil bottom" />
        <div ref={part('goalPointer')} class="pointer goal-pointer" hidden>
          <Icon path={starIcon} filled />
        </div>
        {maze.grid.layout.floors > 1 && <FloorSign maze={maze} floor={stage.floor.value} />}
      </div>
      <button
        ref={part('playerPointer')}
        type="button"
        class="pointer player-pointer"
        aria-label={t.backToPlayer}
        onClick={() => stage.backToPlayer()}
        hidden
      >
        <Icon path={PLAYER_ICON} />
      </button>
      {layers === null && <LoadFailed />}
    </div>
  );
}
