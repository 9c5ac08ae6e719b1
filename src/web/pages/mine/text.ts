import { language, strings } from '../../language.ts';
import en from '../../strings/en/mine.ts';
import zh from '../../strings/zh/mine.ts';

export const t = strings(en, zh);

export const dateText = (time: number): string =>
  new Date(time).toLocaleDateString(language.value, { dateStyle: 'medium' });
