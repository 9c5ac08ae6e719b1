import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Maze } from '../../../maze/maze.ts';
import { openGame } from '../../shell/open-game.ts';
import { common } from '../../strings/common.ts';
import { Button } from '../../ui/button.tsx';
import { shareIcon } from '../../ui/icons.ts';
import { lazy } from '../../ui/lazy.tsx';
import { downloadIcon, playIcon } from '../../ui/more-icons.ts';
import { change, newSeed } from './draft.ts';
import { diceIcon } from './icons.ts';
import { routeShownOn } from './still-stage.tsx';
import { t } from './words.ts';

const ShareSheet = lazy(() => import('../../shell/share-sheet.tsx'));
const ExportSheet = lazy(() => import('../../export/export-sheet.tsx'));

/** Share, which also saves to a server, and Export. A large maze gets its code a moment after it shows. */
export function WaysOut({ maze, code }: { maze?: Maze; code?: string }): VNode {
  const [sheet, setSheet] = useState<'share' | 'export'>();
  const close = (): void => setSheet(undefined);
  return (
    <div class="studio-ways-out">
      <Button kind="quiet" icon={shareIcon} disabled={!code} onClick={() => setSheet('share')}>
        {common.share}
      </Button>
      <Button kind="quiet" icon={downloadIcon} disabled={!maze} onClick={() => setSheet('export')}>
        {t.export}
      </Button>
      {sheet === 'share' && code && maze && <ShareSheet code={code} maze={maze} maker onClose={close} />}
      {sheet === 'export' && maze && <ExportSheet maze={maze} solution={routeShownOn(maze).value} onClose={close} />}
    </div>
  );
}

export function Actions({ code }: { code?: string }): VNode {
  return (
    <div class="studio-actions studio-buttons">
      <Button icon={diceIcon} onClick={() => change({ seed: newSeed() })}>
        {t.shuffle}
      </Button>
      <Button kind="primary" icon={playIcon} disabled={!code} onClick={() => code && openGame(code)}>
        {common.play}
      </Button>
    </div>
  );
}
