import { CHAPTER_LENGTH, type ChapterName, chapterOf, LEVEL_COUNT } from '../../../game/campaign.ts';
import type { Maze } from '../../../maze/maze.ts';
import { chaptersText as t } from '../../strings/chapters.ts';
import { firstTheme, type Theme } from './first-theme.ts';

export const chapterHues: Record<ChapterName, number> = {
  garden: firstTheme().hue,
  hive: 44,
  glacier: 200,
  castle: 228,
  lair: 350,
  pyramids: 24,
  caves: 265,
  orbits: 215,
  gates: 295,
  bridges: 178,
  race: 95,
  summit: 245,
};

export function themeOf(level: number, maze: Maze): Theme {
  const chapter = chapterOf(level);
  const place = level <= LEVEL_COUNT + 1 ? level % CHAPTER_LENGTH : -1;
  const fastChaser = maze.items?.some(({ kind, group }) => kind === 'chaser' && group > 0);
  return {
    subtitle: t.names[chapter ?? 'endless'],
    hue: chapter ? chapterHues[chapter] : (level * 47) % 360,
    tip: fastChaser ? t.fastChaserTip : place === 1 ? t.tips[chapter ?? 'endless'] : t.earlyTips[level - 2],
    nextLabel: level === LEVEL_COUNT ? t.toEndless : place === 0 ? t.nextChapter : undefined,
  };
}
