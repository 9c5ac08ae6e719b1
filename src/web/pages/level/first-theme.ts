import { levelText as t } from '../../strings/level.ts';

/** The words and colour round a level. */
export interface Theme {
  subtitle: string;
  hue: number;
  tip?: string;
  nextLabel?: string;
}

/** Level 1's theme stands apart from the rest, so that a newcomer's first screen carries no other chapter's words. */
export function firstTheme(): Theme {
  return { subtitle: t.firstChapter, hue: 145, tip: t.firstTip };
}
