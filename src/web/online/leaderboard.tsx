import type { VNode } from 'preact';
import { HINT } from '../../game/game.ts';
import { mazeId } from '../../maze/code.ts';
import { trophyIcon } from '../ui/more-icons.ts';
import { Notice } from '../ui/notice.tsx';
import { NicknameForm } from './nickname.tsx';
import { refusals, waiting } from './outbox.ts';
import { Form, Loaded, SheetButton } from './parts.tsx';
import { type Ranking, RankingTable, resultText } from './ranking.tsx';
import { ApiError, request } from './request.ts';
import { sendSoon, syncState } from './sync.ts';
import { online, problemText } from './text.ts';
import { useLoaded } from './use-request.ts';

export interface LeaderboardProps {
  code: string;
  /** `level-12` or `daily-2027-01-31`, for a maze that the server can make itself. */
  id?: string;
  /** The game just won: its whole log of moves, and its time. */
  run?: { moves: string; ms: number };
}

export default function Leaderboard(props: LeaderboardProps): VNode {
  return (
    <SheetButton label={online.leaderboard} icon={trophyIcon}>
      {() => <Standings {...props} />}
    </SheetButton>
  );
}

function Standings({ code, id, run }: LeaderboardProps): VNode {
  const [path, maze] = id ? [`/mazes/${id}/runs`, {}] : ['/runs', { code }];
  const ms = Math.ceil(run?.ms ?? 0);
  const key = `run.${mazeId(code)}.${run?.moves.length}.${ms}`;
  const unsent = waiting.value.includes(key);
  const ranking = useLoaded<Ranking>(
    () => (id ? request('GET', path) : request('POST', '/leaderboards', maze)),
    [unsent],
  );
  const yours = ranking.value?.yours;
  const postponed = unsent && syncState.value === 'behind';

  function offer({ moves }: { moves: string }): VNode | null {
    const refusal = refusals.get(key);
    if (moves.includes(HINT)) return <Notice>{online.hinted}</Notice>;
    if (refusal) return <Notice error>{problemText(new ApiError(refusal))}</Notice>;
    if (postponed) return <Notice>{online.postedLater}</Notice>;
    const lead = yours ? yours.moves - moves.length || yours.ms - ms : 1;
    if (lead === 0) return <Notice>{online.posted(yours?.rank ?? null)}</Notice>;
    if (lead < 0) return <Notice>{online.bestStands}</Notice>;
    if (!ranking.value && !ranking.error) return null;
    const post = (): Promise<void> => sendSoon(key, { method: 'POST', path, body: { ...maze, moves, ms } });
    return (
      <div class="card">
        <NicknameForm label={online.post} hint={online.postHint} onNamed={post}>
          <p class="online-result">{resultText({ moves: moves.length, ms })}</p>
        </NicknameForm>
      </div>
    );
  }

  const withdraw = (): Promise<void> => request('DELETE', path, maze).then(ranking.reload);
  return (
    <>
      {run && offer(run)}
      {!postponed && <Loaded from={ranking}>{(value) => <RankingTable {...value} />}</Loaded>}
      {yours && <Form label={online.withdraw} kind="plain" action={withdraw} />}
    </>
  );
}
