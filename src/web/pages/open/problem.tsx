import type { VNode } from 'preact';
import { MazeError } from '../../../maze/error.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { answer } from './source.ts';
import { t } from './words.ts';

function headline(error: unknown): string {
  const { problems } = t;
  if (!(error instanceof MazeError)) return problems.file;
  if ('cutOff' in error) return problems.cutOff;
  const { limit, picture, newer, code } = problems;
  return { limit, picture, 'newer-code': newer, 'damaged-code': code }[error.reason as string] ?? problems.file;
}

/** Why a file was refused. The reader's own words, which may name a line, follow without their advice on flags. */
export function Problem({ error }: { error: unknown }): VNode {
  const message = error instanceof MazeError ? error.message : '';
  const detail = error instanceof MazeError && ['file', 'limit'].includes(error.reason) && message.split(/;| \(--/)[0];
  return (
    <Notice error>
      <div class="stack open-problem">
        <p>{headline(error)}</p>
        {detail && (
          <p class="small" lang="en">
            {detail[0].toUpperCase() + detail.slice(1)}.
          </p>
        )}
        {message.includes('--read-as blocks') && (
          <Button onClick={() => answer({ readAs: 'blocks' })}>{t.readAnyway}</Button>
        )}
      </div>
    </Notice>
  );
}
