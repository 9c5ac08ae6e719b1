// What the right route spells or counts through.
import { charactersOf } from '../../draw/ink/wrap.ts';
import { given, optionError } from '../../maze/error.ts';
import { sheetError } from './errors.ts';
import { oneLine } from './words.ts';

export interface Lesson {
  option: 'spell' | 'sequence';
  /** The labels along the route, in order. */
  labels: string[];
  /** As an answer sheet gives it. */
  answer: string;
}

export interface LessonOptions {
  /** A word or a line, whose characters lie along the route. */
  spell?: string;
  /** Labels that lie along the route, as a list or as `'3,6,9'`. `'3,6,...,30'` fills in the rest. */
  sequence?: string | readonly (string | number)[];
}

const [MOST_LABELS, LONGEST_LABEL] = [100, 12];
/** In code units. A longer text is refused without being taken apart. */
const LONGEST_TYPED = 40_000;
const UNSPOKEN = /^[\s\p{P}\p{Default_Ignorable_Code_Point}]+$/u;
const ELLIPSIS = '…';

function spelled(text: string): Lesson {
  const answer = oneLine(text);
  const labels = charactersOf(answer.slice(0, 40 * MOST_LABELS)).filter((character) => !UNSPOKEN.test(character));
  return { option: 'spell', labels, answer };
}

/** `3, 6, …, 30` with its gap filled. */
function counted(items: string[], typed: string): string[] {
  const gap = items.indexOf(ELLIPSIS);
  if (gap < 0) return items;
  const [before, last, end] = [items[gap - 2], items[gap - 1], items[gap + 1]].map(Number);
  const steps = Math.round(((end - last) / (last - before)) * 1e6) / 1e6;
  if (!Number.isInteger(steps) || steps < 1) throw sheetError('cannot-count', given('sequence', typed));
  const between = Array.from({ length: Math.min(steps - 1, MOST_LABELS) }, (_, step) =>
    String(Number((last + (last - before) * (step + 1)).toFixed(6))),
  );
  return counted([...items.slice(0, gap), ...between, ...items.slice(gap + 1)], typed);
}

function listed(sequence: NonNullable<LessonOptions['sequence']>): Lesson {
  const typed = String(sequence).normalize('NFKC');
  const parts = typed.replace(/\.{2,}/g, `,${ELLIPSIS},`).split(/[,;、\t]/.test(typed) ? /[,;、\t]/ : /[\s,]/);
  const labels = counted(parts.map(oneLine).filter(Boolean), typed);
  return { option: 'sequence', labels, answer: labels.join(', ') };
}

export function lessonOf({ spell, sequence }: LessonOptions): Lesson | undefined {
  if (spell === undefined && sequence === undefined) return undefined;
  if (spell !== undefined && sequence !== undefined)
    throw optionError('spell', spell, 'give either this or a sequence');
  if (sequence === undefined && typeof spell !== 'string') throw optionError('spell', spell, 'give text');
  if (sequence !== undefined && typeof sequence !== 'string' && !Array.isArray(sequence)) {
    throw optionError('sequence', sequence, 'give a list, or text such as 3,6,9');
  }
  const typed = String(spell ?? sequence);
  if (typed.length > LONGEST_TYPED) {
    throw sheetError('too-many-labels', {
      ...given(spell === undefined ? 'sequence' : 'spell', typed),
      most: MOST_LABELS,
    });
  }
  const lesson = sequence === undefined ? spelled(spell as string) : listed(sequence);
  const { option, labels, answer } = lesson;
  if (labels.length === 0) throw sheetError('no-labels', given(option, answer || '""'));
  if (labels.length > MOST_LABELS) throw sheetError('too-many-labels', { ...given(option, answer), most: MOST_LABELS });
  const long = option === 'sequence' && labels.find((label) => charactersOf(label).length > LONGEST_LABEL);
  if (long) throw sheetError('label-too-long', { ...given(option, long), most: LONGEST_LABEL });
  return lesson;
}
