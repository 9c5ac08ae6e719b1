import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CROSSING, type Maze, positionOf } from '../../../maze/maze.ts';
import { currentLook } from '../../board/look.ts';
import { MazeView } from '../../board/maze-view.tsx';
import { dark } from '../../theme.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { change } from './draft.ts';
import { flagIcon, heatIcon, routeIcon } from './icons.ts';
import type { Study } from './jobs.ts';
import type { Show } from './show.ts';
import { sizeText } from './size-field.tsx';
import { heatGradient, heatTint, replayTint } from './tints.ts';
import { stepText, Transport } from './transport.tsx';
import { numberText, t } from './words.ts';

/** How long a step glows while a show plays. */
const GLOW_SECONDS = 0.5;

const hasDarkFloor = (maze: Maze): boolean => dark.value && currentLook(maze).soft;

function summary(maze: Maze, study?: Study): string {
  const { layout } = maze.grid;
  const size = layout.kind === 'polar' ? t.ringCount(layout.width) : sizeText(layout);
  if (!study) return size;
  const { moves, difficulty } = study.measures;
  return moves === null
    ? `${size} · ${t.noRoute}`
    : `${size} · ${t.moveCount(numberText(moves))} · ${t.difficulty} ${difficulty}`;
}

/** The finished maze, with its route and heat map, and ends that a tap moves. */
export function StillStage({ maze, study }: { maze: Maze; study?: Study }): VNode {
  const [routeChoice, setRoute] = useState<boolean>();
  const [heat, setHeat] = useState(false);
  const [placing, setPlacing] = useState<'start' | 'goal'>();
  const route = routeChoice ?? Boolean(maze.reveal);
  const darkFloor = hasDarkFloor(maze);
  const tint = useMemo(() => (heat && study ? heatTint(study.heat, darkFloor) : undefined), [heat, study, darkFloor]);
  const place = (cell: number): void => {
    if (!placing || maze.reveal) return;
    const [start, goal] = [maze.start, maze.goals[0]];
    if (maze.open[cell] & CROSSING || (placing === 'goal' && cell === start)) toast(t.notThere);
    else {
      const ends = placing === 'goal' ? [start, cell] : [cell, cell === goal ? start : goal];
      change({ start: positionOf(maze, ends[0]), goal: positionOf(maze, ends[1]) });
      setPlacing(placing === 'start' ? 'goal' : undefined);
    }
  };
  return (
    <>
      <div class={placing ? 'studio-view placing' : 'studio-view'}>
        <MazeView maze={maze} label={t.preview} route={route ? study?.route : null} tint={tint} onTap={place} />
      </div>
      <p class={placing ? 'studio-caption asking' : 'studio-caption'} role="status">
        {placing ? (
          t.tapFor[placing]
        ) : tint && study ? (
          <>
            {t.start} <span class="studio-scale" style={{ background: heatGradient(darkFloor) }} />{' '}
            {t.moveCount(numberText(study.farthest))}
          </>
        ) : (
          summary(maze, study)
        )}
      </p>
      <div class="studio-layers">
        <Button kind="quiet" icon={routeIcon} aria-pressed={route} onClick={() => setRoute(!route)}>
          {t.route}
        </Button>
        <Button kind="quiet" icon={heatIcon} aria-pressed={heat} onClick={() => setHeat(!heat)}>
          {t.heat}
        </Button>
        <Button
          kind="quiet"
          icon={flagIcon}
          aria-pressed={Boolean(placing)}
          disabled={Boolean(maze.reveal)}
          onClick={() => setPlacing(placing ? undefined : 'start')}
        >
          {t.placeEnds}
        </Button>
      </div>
    </>
  );
}

/** An algorithm at work. */
export function ShowStage({ maze, show }: { maze: Maze; show: Show }): VNode {
  const { playback, recorded, regions } = show;
  const darkFloor = hasDarkFloor(maze);
  const position = playback?.position.value;
  const tint = useMemo(
    () => playback && replayTint(playback.replay, regions, Math.max(3, playback.rate * GLOW_SECONDS), darkFloor),
    [playback?.replay, playback?.rate, regions, darkFloor],
  );
  const outcome = position === playback?.replay.length ? recorded?.outcome : undefined;
  const route = outcome && recorded?.route;
  const verdict = route
    ? t.solved(numberText(route.length - 1))
    : outcome === 'gave-up'
      ? t.gaveUp
      : outcome && t.noRoute;
  return (
    <>
      <div class="studio-view">
        <MazeView maze={playback?.replay.maze ?? maze} label={t.preview} revision={position} {...{ tint, route }} />
      </div>
      <p class="studio-caption">
        {playback && !verdict && stepText(playback)}
        <span role="status">{verdict}</span>
      </p>
      <Transport playback={playback} />
    </>
  );
}
