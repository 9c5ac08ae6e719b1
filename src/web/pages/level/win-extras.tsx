import type { VNode } from 'preact';
import { LEVEL_COUNT } from '../../../game/campaign.ts';
import { Leaderboard } from '../../online/slots.tsx';
import type { Win } from '../../play/props.ts';
import { levelsText as t } from '../../strings/levels.ts';
import { Button } from '../../ui/button.tsx';
import { mapIcon } from '../../ui/more-icons.ts';

export default function WinExtras({ level, code, win }: { level: number; code: string; win: Win }): VNode {
  return (
    <>
      <Button icon={mapIcon} href="#/levels">
        {t.title}
      </Button>
      <Leaderboard
        code={code}
        id={level <= LEVEL_COUNT ? `level-${level}` : undefined}
        run={{ moves: win.log, ms: win.ms }}
      />
    </>
  );
}
