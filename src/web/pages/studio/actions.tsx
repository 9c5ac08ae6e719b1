import type { VNode } from 'preact';
import type { Maze } from '../../../maze/maze.ts';
import { openGame } from '../../shell/open-game.ts';
import { common } from '../../strings/common.ts';
import { Button } from '../../ui/button.tsx';
import { playIcon } from '../../ui/more-icons.ts';
import { change, newSeed } from './draft.ts';
import { diceIcon } from './icons.ts';
import { t } from './words.ts';

export function Actions({ code }: { maze?: Maze; code?: string }): VNode {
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
