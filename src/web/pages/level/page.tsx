import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isLevel, levelCode } from '../../../game/campaign.ts';
import { decode } from '../../../maze/code.ts';
import type { Maze } from '../../../maze/maze.ts';
import { navigate } from '../../router.ts';
import { PlayPage } from '../../shell/play-page.tsx';
import { progress } from '../../store/progress.ts';
import { levelText as t } from '../../strings/level.ts';
import { LoadFailed, lazy } from '../../ui/lazy.tsx';
import { Spinner } from '../../ui/notice.tsx';
import type { PageProps } from '../../ui/page.tsx';
import { firstTheme, type Theme } from './first-theme.ts';
import { currentLevel, noteOpened, noteWin, readGhost } from './records.ts';

const WinExtras = lazy(() => import('./win-extras.tsx'));

interface OpenLevel {
  level: number;
  code: string;
  maze: Maze;
  themeOf: (level: number, maze: Maze) => Theme;
}

async function openLevel(asked: number): Promise<OpenLevel> {
  const level = isLevel(asked) ? asked : await currentLevel();
  const [code, themes] = await Promise.all([levelCode(level), level > 1 ? import('./theme.ts') : undefined]);
  return { level, code, maze: decode(code), themeOf: themes?.themeOf ?? firstTheme };
}

/** `#/level/N`. Without a number, it is wherever the player left off. */
export default function LevelPage({ args }: PageProps): VNode {
  const [shown, setShown] = useState<OpenLevel | 'failed'>();
  useLayoutEffect(() => {
    let wanted = true;
    openLevel(Number(args[0])).then(
      (opened) => wanted && setShown(opened),
      () => wanted && setShown('failed'),
    );
    return () => {
      wanted = false;
    };
  }, [args[0]]);
  return shown === 'failed' ? <LoadFailed /> : shown ? <LevelGame {...shown} /> : <Spinner />;
}

function LevelGame({ level, code, maze, themeOf }: OpenLevel): VNode {
  const { subtitle, hue, tip, nextLabel } = themeOf(level, maze);
  // A win changes the progress, and may change the ghost with it.
  const ghost = useMemo(() => readGhost(code), [code, progress.value]);
  useEffect(() => noteOpened(level), [level]);
  return (
    <PlayPage
      maze={maze}
      code={code}
      title={t.level(level)}
      subtitle={subtitle}
      tip={ghost ? t.ghostTip : tip}
      hue={hue}
      ghost={ghost}
      stars
      freshIfWon
      onWin={(win) => noteWin(level, code, maze, win)}
      winExtra={(win) => <WinExtras {...{ level, code, win }} />}
      next={{ label: nextLabel, action: () => navigate(`#/level/${level + 1}`, { replace: true }) }}
    />
  );
}
