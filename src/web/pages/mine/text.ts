import { language, strings } from '../../language.ts';
import en from '../../strings/en/mine.ts';
import zh from '../../strings/zh/mine.ts';

export const t = strings(en, zh);

export function dateText(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(language.value, { year, month: 'short', day: 'numeric' });
}
