import type { Signal } from '@preact/signals';
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { reducedMotion } from '../../theme.ts';
import type { Replay } from './replay.ts';

/** At speed 1 a show lasts this long, unless that would be slower than `SLOWEST_STEPS` a second. */
const [USUAL_SECONDS, SLOWEST_STEPS] = [12, 12];
/** Time spent in a hidden tab is not played. */
const LONGEST_FRAME_MS = 100;

export interface Playback {
  replay: Replay;
  position: Signal<number>;
  playing: Signal<boolean>;
  /** Steps a second. */
  rate: number;
  /** Stops, at a step. */
  seek(position: number): void;
  toggle(): void;
}

/** Plays a replay from its first step. Only what reads the signals is drawn again each frame. */
export function usePlayback(replay: Replay | undefined, speed: number): Playback | undefined {
  const position = useSignal(0);
  const playing = useSignal(false);
  const rate = speed * Math.max(SLOWEST_STEPS, (replay?.length ?? 0) / USUAL_SECONDS);
  const moveTo = (step: number): void => {
    replay?.seek(step);
    position.value = replay?.position ?? 0;
  };
  useLayoutEffect(() => {
    moveTo(0);
    playing.value = replay !== undefined && !reducedMotion.value;
  }, [replay]);
  useLayoutEffect(() => {
    if (!replay || !playing.value) return;
    let [before, exact] = [performance.now(), replay.position];
    let frame = requestAnimationFrame(function advance(now): void {
      exact += (rate * Math.max(0, Math.min(LONGEST_FRAME_MS, now - before))) / 1000;
      before = now;
      moveTo(Math.floor(exact));
      if (replay.position < replay.length) frame = requestAnimationFrame(advance);
      else playing.value = false;
    });
    return () => cancelAnimationFrame(frame);
  }, [replay, playing.value, rate]);
  return (
    replay && {
      replay,
      position,
      playing,
      rate,
      seek(step): void {
        playing.value = false;
        moveTo(step);
      },
      toggle(): void {
        if (replay.position === replay.length) moveTo(0);
        playing.value = !playing.value;
      },
    }
  );
}
