import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { settings } from './store/settings.ts';

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemDark = media('(prefers-color-scheme: dark)');

export const dark = computed(() =>
  settings.value.theme === 'auto' ? systemDark.value : settings.value.theme === 'dark',
);

export const reducedMotion = media('(prefers-reduced-motion: reduce)');
