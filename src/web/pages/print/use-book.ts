import { useMemo } from 'preact/hooks';
import { leavesOf } from '../../../book/contents.ts';
import { type Entry, entriesOf } from '../../../book/entries.ts';
import { blamed } from '../../../book/errors.ts';
import type { BookOptions } from '../../../book/options.ts';
import { type BookPages, layOutBook } from '../../../book/pages.ts';
import type { Puzzle } from '../../../book/puzzles.ts';
import { type BookSettings, settingsOf } from '../../../book/settings.ts';
import { type Task, useTask } from '../../worker/use-task.ts';
import { withLevelCodes } from './book-options.ts';
import { printJobs } from './jobs.ts';

export interface MadeBook {
  /** What it was made from, with each level's address already turned into its code. */
  options: BookOptions;
  settings: BookSettings;
  entries: Entry[];
  pages: BookPages;
}

/** The last book's sets by their recipes, so that a change to its words, or to one chapter, makes no other maze again. */
let known = new Map<string, Puzzle[]>();

async function bookFor(asked: BookOptions, signal: AbortSignal): Promise<MadeBook> {
  const options = await withLevelCodes(asked);
  const settings = settingsOf(options);
  // A book too thick to bind is refused before its mazes are made.
  leavesOf(settings);
  const sets = new Map<string, Puzzle[]>();
  for (const chapter of settings.chapters) {
    const key = JSON.stringify(chapter.recipe);
    const make = (): Promise<Puzzle[]> =>
      printJobs('puzzles', [chapter.recipe], signal).catch((error) => Promise.reject(blamed(error, chapter)));
    const puzzles = known.get(key) ?? (await make());
    known.set(key, puzzles);
    sets.set(key, puzzles);
  }
  known = sets;
  const entries = entriesOf(
    settings,
    settings.chapters.map(({ recipe }) => sets.get(JSON.stringify(recipe)) ?? []),
  );
  return { options, settings, entries, pages: layOutBook(entries, settings) };
}

export function useBook(options?: BookOptions): Task<BookOptions, MadeBook> {
  return useTask(
    useMemo(() => options, [JSON.stringify(options)]),
    bookFor,
  );
}
