import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { CHAPTER_LENGTH, chapterOf, isLevel, LEVEL_COUNT, levelCode } from '../../../game/campaign.ts';
import { decode } from '../../../maze/code.ts';
import type { Maze } from '../../../maze/maze.ts';
import { navigate } from '../../router.ts';
import { PlayPage } from '../../shell/play-page.tsx';
import { progress } from '../../store/progress.ts';
import { levelText as t } from '../../strings/level.ts';
import { LoadFailed, lazy } from '../../ui/lazy.tsx';
import { Spinner } from '../../ui/notice.tsx';
import type { PageProps } from '../../ui/page.tsx';
import { chapterHues } from './hues.ts';
import { currentLevel, noteOpened, noteWin, readGhost } from './records.ts';

const WinExtras = lazy(() => import('./win-extras.tsx'));

export interface OpenLevel {
  level: number;
  code: string;
  maze: Maze;
}

async function openLevel(asked: number): Promise<OpenLevel> {
  const level = isLevel(asked) ? asked : await currentLevel();
  const code = await levelCode(level);
  return { level, code, maze: decode(code) };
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

function LevelGame(opened: OpenLevel): VNode {
  const { level, code, maze } = opened;
  const chapter = chapterOf(level);
  // A win changes the progress, and may change the ghost with it.
  const ghost = useMemo(() => readGhost(code), [code, progress.value]);
  useEffect(() => noteOpened(level), [level]);
  return (
    <PlayPage
      maze={maze}
      code={code}
      title={t.level(level)}
      subtitle={t.chapters[chapter ?? 'endless']}
      tip={ghost ? t.ghostTip : tipFor(opened)}
      hue={chapter ? chapterHues[chapter] : (level * 47) % 360}
      ghost={ghost}
      stars
      freshIfWon
      onWin={(win) => noteWin(level, code, maze, win)}
      winExtra={(win) => <WinExtras {...opened} win={win} />}
      next={{
        label:
          level === LEVEL_COUNT ? t.toEndless : chapter && level % CHAPTER_LENGTH === 0 ? t.nextChapter : undefined,
        action: () => navigate(`#/level/${level + 1}`, { replace: true }),
      }}
    />
  );
}

function tipFor({ level, maze }: OpenLevel): string | undefined {
  if (maze.items?.some(({ kind, group }) => kind === 'chaser' && group > 0)) return t.fastChaserTip;
  const opensChapter = level % CHAPTER_LENGTH === 1 && level <= LEVEL_COUNT + 1;
  return opensChapter ? t.tips[chapterOf(level) ?? 'endless'] : t.earlyTips[level - 2];
}
