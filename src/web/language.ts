import { computed } from '@preact/signals';
import { settings } from './store/settings.ts';

export type Language = 'en' | 'zh';

/** The first of the browser's languages that the app speaks. */
function browserLanguage(): Language {
  const spoken = [...navigator.languages, navigator.language].find((tag) => /^(en|zh)\b/i.test(tag));
  return spoken && /^zh/i.test(spoken) ? 'zh' : 'en';
}

export const language = computed((): Language => {
  const chosen = settings.value.language;
  return chosen === 'auto' ? browserLanguage() : chosen;
});

/** One topic's strings, read in the current language. A component that reads one redraws when the language changes. */
export function strings<Topic extends object>(en: Topic, zh: NoInfer<Topic>): Topic {
  return new Proxy(en, { get: (_, key) => (language.value === 'zh' ? zh : en)[key as keyof Topic] });
}

/** A duration as `m:ss`, or `h:mm:ss` from an hour up. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}
