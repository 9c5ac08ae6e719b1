import type { VNode } from 'preact';
import { CHAPTER_LENGTH, chapterNames, type Level } from '../../../game/campaign.ts';
import type { Best } from '../../../game/progress.ts';
import { mazeId } from '../../../maze/code.ts';
import { clockText } from '../../language.ts';
import { progress } from '../../store/progress.ts';
import { levelText } from '../../strings/level.ts';
import { levelsText as t } from '../../strings/levels.ts';
import { Icon } from '../../ui/icon.tsx';
import { starIcon } from '../../ui/icons.ts';
import { chapterHues } from '../level/hues.ts';
import { Emblem } from './emblem.tsx';

const STOPS_A_ROW = 4;

export function bestsOf(levels: readonly Level[]): (Best | undefined)[] {
  return levels.map(({ code }) => progress.value.mazes[mazeId(code)]);
}

export function StarCount({ bests }: { bests: (Best | undefined)[] }): VNode {
  const stars = bests.reduce((sum, best) => sum + (best?.stars ?? 0), 0);
  return (
    <span class="map-count" role="img" aria-label={t.starsOf(stars, 3 * bests.length)}>
      <Icon path={starIcon} filled />
      {stars}/{3 * bests.length}
    </span>
  );
}

/** Every chapter's first level is open, so that nobody is kept from a later idea by one that they dislike. */
export function Chapter({
  index,
  levels,
  current,
}: {
  index: number;
  levels: readonly Level[];
  current: number;
}): VNode {
  const name = chapterNames[index];
  const bests = bestsOf(levels);
  return (
    <section class="map-chapter" style={{ '--hue': chapterHues[name] }}>
      <header>
        <Emblem code={levels[0].code} />
        <div>
          <p class="small">
            {t.chapter(index + 1)}
            <StarCount bests={bests} />
          </p>
          <h2>{levelText.chapters[name]}</h2>
          <p class="small">{t.themes[name]}</p>
        </div>
      </header>
      <ol>
        {bests.map((best, place) => {
          const level = index * CHAPTER_LENGTH + place + 1;
          const open = place === 0 || level === current || Boolean(best ?? bests[place - 1]);
          return <Stop key={level} {...{ level, place, best, open }} current={level === current} />;
        })}
      </ol>
    </section>
  );
}

interface StopProps {
  level: number;
  place: number;
  best?: Best;
  open: boolean;
  current: boolean;
}

/** One level on a road that winds down the chapter. Each draws the stretch of road on to the next. */
function Stop({ level, place, best, open, current }: StopProps): VNode {
  const [row, along] = [Math.floor(place / STOPS_A_ROW), place % STOPS_A_ROW];
  const road = place === CHAPTER_LENGTH - 1 ? 'end' : along === STOPS_A_ROW - 1 ? 'bend' : 'straight';
  const details = best ? [t.starsOf(best.stars, 3), t.bestTime(clockText(best.ms))] : open ? [] : [t.locked];
  const label = [levelText.level(level), ...details].join(', ');
  return (
    <li
      class={`map-stop ${road}${row % 2 ? ' leftward' : ''}${best ? ' done' : ''}`}
      style={{ gridArea: `${row + 1} / ${row % 2 ? STOPS_A_ROW - along : along + 1}` }}
    >
      {open ? (
        <a class="map-node" href={`#/level/${level}`} aria-label={label} aria-current={current && 'step'}>
          {level}
        </a>
      ) : (
        <span class="map-node locked" role="img" aria-label={label} title={t.locked}>
          {level}
        </span>
      )}
      {best && (
        <span class="map-best" aria-hidden="true">
          <span>
            {[1, 2, 3].map((star) => (
              <Icon key={star} path={starIcon} filled={star <= best.stars} />
            ))}
          </span>
          {clockText(best.ms)}
        </span>
      )}
    </li>
  );
}
