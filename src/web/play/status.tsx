import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { timeLeft } from '../../game/score.ts';
import { clockText } from '../language.ts';
import { playText as t } from '../strings/play.ts';
import type { Session } from './session.ts';

const HURRY_MS = 10_000;

function timeText({ game, clock }: Session): string {
  const left = timeLeft(game.maze, clock.ms);
  return clockText(left === Infinity ? clock.ms : Math.max(0, left + 999));
}

/** The move count and the timer, which counts down in a time trial. */
export function Status({ session }: { session: Session }): VNode {
  const [, setTime] = useState('');
  void session.revision.value;
  useEffect(() => {
    const timer = setInterval(() => {
      session.checkTime();
      setTime(timeText(session));
    }, 100);
    return () => clearInterval(timer);
  }, [session]);
  const left = timeLeft(session.game.maze, session.clock.ms);
  return (
    <dl class="figures">
      <div>
        <dt>{t.moves}</dt>
        <dd data-testid="moves">{session.game.moves}</dd>
      </div>
      <div class={left < HURRY_MS ? 'hurry' : undefined}>
        <dt>{left === Infinity ? t.time : t.timeLeft}</dt>
        <dd data-testid="time">{timeText(session)}</dd>
      </div>
    </dl>
  );
}
