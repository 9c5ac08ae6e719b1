import type { VNode } from 'preact';
import { cannotSave } from '../store/storage.ts';
import { playText as t } from '../strings/play.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { PlayProps } from './props.ts';
import type { Session } from './session.ts';
import type { Tools } from './tools.ts';

const Teacher = lazy(() => import('../lessons/teacher.tsx'));

/** A tip stays for this many moves, and for this long: one swipe may make them all. */
const [TIP_MOVES, TIP_MS] = [6, 10_000];

/** What is said under the board: trouble and the way out of it, or else a rule to learn or a tip. */
export function Message({
  session,
  tools,
  tip,
  notice,
  lessons = true,
}: Pick<PlayProps, 'tip' | 'notice' | 'lessons'> & { session: Session; tools: Tools }): VNode {
  void session.phase.value;
  const { trouble, abandoned, game, saved } = session;
  const urgent = trouble ? t[trouble] : abandoned && t.restarted;
  const { grid, woven, items, rules } = game.maze;
  const plain = grid.layout.plainSquares && !(woven || items || rules);
  const early = game.moves < TIP_MOVES || session.clock.ms < TIP_MS;
  if (tip && early) void session.revision.value;
  const unsaved = !saved || cannotSave.value;
  const advice = tip && early && !notice && !unsaved && <p>{tip}</p>;
  const wayOut = trouble === 'late' ? tools.restart : tools.undo;
  return (
    <div class={`message${tip || notice || !plain ? ' spoken' : ''}${urgent ? ' troubled' : ''}`} role="status">
      {notice}
      {plain || !lessons ? advice : <Teacher session={session}>{advice}</Teacher>}
      {unsaved && <p>{t.cannotSave}</p>}
      {urgent && (
        <div class="trouble">
          {urgent}
          {wayOut && (
            <Button kind="primary" onClick={wayOut}>
              {trouble === 'late' ? t.tryAgain : t.takeBack}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
