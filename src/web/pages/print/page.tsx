import './print.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { numberList } from '../../../book/ornaments.ts';
import { withoutQr } from '../../../book/pages.ts';
import { shortSeed } from '../../../book/recipe.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, entries } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { bookOptions, MOST_IN_A_SET } from './book-options.ts';
import { Download } from './download.tsx';
import { bound, change, draft } from './draft.ts';
import { AnswersForm, BookForm, SheetsForm } from './form.tsx';
import { BookPreview } from './preview.tsx';
import { ageNotes, problemText } from './problems.ts';
import { type MadeBook, useBook } from './use-book.ts';
import { t } from './words.ts';

const NO_PAGES = { cover: [], book: [], answers: [] };
/** A set code has at least this many letters, and is not judged before. */
const SHORTEST_CODE = 12;

function Notes({ settings, entries: all, pages }: MadeBook): VNode {
  const crowded = useMemo(
    () => withoutQr(all, settings.baseUrl),
    [all.map(({ code, recipe }) => code + JSON.stringify(recipe)).join(), settings.baseUrl],
  );
  const padding = pages.book.filter(({ leaf }) => leaf?.kind === 'padding').length;
  return (
    <>
      {crowded.length > 0 && <Notice>{t.withoutQr(numberList(crowded))}</Notice>}
      {padding > 0 && <Notice>{t.padded(pages.book.length, padding)}</Notice>}
    </>
  );
}

export default function PrintPage(): VNode {
  const { mode, setCode } = draft.value;
  const options =
    mode === 'answers' && setCode.replace(/[\s-]/g, '').length < SHORTEST_CODE ? undefined : bookOptions(draft.value);
  const made = useBook(options);
  // A set code's preview must never show another set's answers.
  const shown = mode === 'answers' ? made.value : made.last?.value;
  const { cover, book, answers } = shown?.pages ?? NO_PAGES;
  const sheets = [...cover, ...book, ...answers];
  const [at, setAt] = useState(0);
  const [open, setOpen] = useState<number>();
  const chapterAt = sheets.findIndex(({ leaf }) => leaf?.kind === 'puzzles' && leaf.chapter === open);
  useLayoutEffect(() => setAt(mode === 'book' ? Math.max(0, chapterAt) : 0), [mode, chapterAt]);
  const nameOf = (sheet: number): string => {
    const page = sheet - cover.length + 1;
    if (page === 0) return t.files.cover;
    return page <= book.length ? t.preview(page, book.length) : t.answersPreview(page - book.length, answers.length);
  };
  // A chapter's own field may be folded away.
  const unfinished = mode === 'book' && !options ? t.badCount(MOST_IN_A_SET) : undefined;
  const problem = made.error === undefined ? unfinished : problemText(made.error);
  const notes = made.value ? ageNotes(made.value) : [];

  const shuffle = mode !== 'answers' && (
    <Button kind="quiet" data-repeats onClick={() => change({ seed: shortSeed() })}>
      {t.shuffle}
    </Button>
  );
  return (
    <Page title={t.title} wide actions={shuffle}>
      <div class="print">
        <div class="print-mode">
          <Choice label={t.mode} options={entries(t.modes)} {...bound('mode')} />
          {mode === 'answers' && <AnswersForm error={problem} />}
        </div>
        {(mode !== 'answers' || shown || made.busy) && (
          <BookPreview
            sheets={sheets}
            nameOf={nameOf}
            at={at}
            onTurn={setAt}
            busy={made.busy || (shown !== undefined && problem !== undefined)}
          />
        )}
        <div class="stack print-form">
          {mode === 'sheets' && <SheetsForm ageNote={notes[0]} />}
          {mode === 'book' && <BookForm open={open} onOpen={setOpen} ageNotes={notes} />}
          {made.value && <Notes {...made.value} />}
          <div class="pinned stack">
            {problem && mode !== 'answers' && <Notice error>{problem}</Notice>}
            <Download book={made.value} />
          </div>
        </div>
      </div>
    </Page>
  );
}
