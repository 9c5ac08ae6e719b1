import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canDownload, saveFile } from '../../export/save.ts';
import { Button } from '../../ui/button.tsx';
import { downloadIcon } from '../../ui/more-icons.ts';
import { Notice } from '../../ui/notice.tsx';
import { useTask } from '../../worker/use-task.ts';
import { change } from './draft.ts';
import { printJobs } from './jobs.ts';
import { problemText } from './problems.ts';
import type { MadeBook } from './use-book.ts';
import { t } from './words.ts';

interface Saved {
  kind: string;
  name: string;
  blob: Blob;
}

/** Safari drops a download that another follows at once. */
const BETWEEN_FILES_MS = 700;

async function saveFiles({ options, settings, entries }: MadeBook, signal: AbortSignal): Promise<Saved[]> {
  const pdfs = await printJobs('files', [options], signal);
  // The code keeps the files of two sets apart in a folder.
  const stem = [settings.title, options.chapters ? '' : entries[0].setCode?.slice(-4)].filter(Boolean).join(' ');
  const files = pdfs.flatMap((pdf, at) => {
    const kind = [options.answersFor ? t.answers : t.files.mazes, t.answers, t.files.cover][at];
    const name = kind === t.files.mazes ? `${stem}.pdf` : `${stem} - ${kind}.pdf`;
    return pdf ? { kind, name, blob: new Blob([pdf as BlobPart], { type: 'application/pdf' }) } : [];
  });
  for (const [at, { blob, name }] of files.entries()) setTimeout(saveFile, at * BETWEEN_FILES_MS, blob, name);
  return files;
}

/** One press gives every file. Each is offered again beneath, since a browser may hold the second back. */
export function Download({ book }: { book?: MadeBook }): VNode {
  // Each press is a new object, so a second press saves again.
  const [asked, setAsked] = useState<{ book: MadeBook }>();
  const saved = useTask(asked?.book === book ? asked : undefined, (wanted, signal) => saveFiles(wanted.book, signal));
  if (!canDownload()) return <Notice>{t.noDownloads}</Notice>;
  const count = book ? Object.values(book.pages).filter((sheets) => sheets.length > 0).length : 1;
  const start = (): void => {
    // The seed is now on paper, so it must be kept even if nothing else was changed.
    change({});
    if (book) setAsked({ book });
  };
  return (
    <>
      {saved.error !== undefined && <Notice error>{problemText(saved.error)}</Notice>}
      <Button kind="primary" large icon={downloadIcon} disabled={!book || saved.busy} onClick={start}>
        {saved.busy ? t.saving : count > 1 ? t.saveAll(count) : t.save}
      </Button>
      {saved.value && saved.value.length > 1 && (
        <div class="print-files small">
          <span class="muted">{t.again}</span>
          {saved.value.map(({ kind, name, blob }) => (
            <Button key={name} kind="quiet" onClick={() => saveFile(blob, name)}>
              {kind}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
