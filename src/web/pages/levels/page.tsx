import './levels.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { openedBy } from '../../../campaign/address.ts';
import { CHAPTER_LENGTH, chapterNames, LEVEL_COUNT, type Level, loadChapter } from '../../../campaign/campaign.ts';
import { updateWhileIdle } from '../../offline/update-while-idle.ts';
import { useFreshProgress } from '../../online/fresh-progress.ts';
import { progress } from '../../store/progress.ts';
import { chaptersText } from '../../strings/chapters.ts';
import { levelsText as t } from '../../strings/levels.ts';
import { Button } from '../../ui/button.tsx';
import { LoadFailed } from '../../ui/lazy.tsx';
import { Spinner } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useLoad } from '../../ui/use-load.ts';
import { currentLevel } from '../level/open-level.ts';
import { bestsOf, Chapter, StarCount } from './chapter.tsx';
import { Endless } from './endless.tsx';
import { useChapterInView, WorldsBar } from './worlds-bar.tsx';

export default function LevelsPage(): VNode {
  useEffect(updateWhileIdle, []);
  useFreshProgress();
  const { value, error } = useLoad(
    () => Promise.all([Promise.all(chapterNames.map(loadChapter)), currentLevel()]),
    [progress.value],
  );
  if (!value) return <Page title={t.title}>{error ? <LoadFailed /> : <Spinner />}</Page>;
  return <Journey chapters={value[0]} current={value[1]} />;
}

function Journey({ chapters, current }: { chapters: (readonly Level[])[]; current: number }): VNode {
  const inView = useChapterInView(Math.floor((Math.min(current, LEVEL_COUNT) - 1) / CHAPTER_LENGTH));
  useLayoutEffect(() => document.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'center' }), []);
  return (
    <Page title={t.title} class="map-page" actions={<StarCount bests={bestsOf(chapters.flat())} />}>
      <WorldsBar inView={inView} />
      {chapters.map((levels, index) => (
        <Chapter key={chapterNames[index]} {...{ index, levels, current }} near={Math.abs(index - inView) <= 1} />
      ))}
      <div class="map-foot stack">
        <section class="card map-classic" aria-current={current > LEVEL_COUNT && 'step'}>
          <h2>{chaptersText.endless}</h2>
          <p class="muted small">{t.classic}</p>
          <Endless series="classic" earned={progress.value.level >= openedBy('classic')} />
        </section>
        <Button kind="quiet" href="#/progress">
          {t.backup}
        </Button>
      </div>
    </Page>
  );
}
