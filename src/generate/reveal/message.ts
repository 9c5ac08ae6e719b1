// What a gift says, apart from its route.
import { checkChoice, optionError } from '../../maze/error.ts';
import { type Occasion, occasions } from '../../maze/maze.ts';
import { MOST_LINES } from '../../maze/sections/gift.ts';
import { revealError } from './errors.ts';

export interface Message {
  /** Shown after the reveal, exactly as given. */
  note?: string;
  /** With this, a `sender` or `lines`, the gift arrives wrapped. */
  occasion?: Occasion;
  /** Who it is from. */
  sender?: string;
  /** Up to five short lines, to be found along the way. */
  lines?: string[];
}

const [MAX_NOTE, MAX_SENDER, MAX_LINE] = [500, 30, 60];

type TooLong = `${'gift-text' | 'note' | 'sender' | 'line'}-too-long`;

export function checkLength(code: TooLong, option: string, text: string, most: number): void {
  let length = 0;
  for (const _ of String(text)) length++;
  if (length > most) throw revealError(code, { option, length, most });
}

/** A checked message, without its blank parts. */
export function messageOf({ note, occasion, sender, lines = [] }: Message): Message {
  if (!Array.isArray(lines)) throw optionError('lines', lines, 'give a list of short lines');
  const [from, ...all] = [sender, ...lines].map((text) => String(text ?? '').trim());
  const found = all.filter(Boolean);
  checkLength('note-too-long', 'note', note ?? '', MAX_NOTE);
  checkLength('sender-too-long', 'sender', from, MAX_SENDER);
  if (found.length > MOST_LINES) throw revealError('too-many-gift-lines', { count: found.length, most: MOST_LINES });
  for (const line of found) checkLength('line-too-long', 'line', line, MAX_LINE);
  const wrapped = occasion !== undefined || from !== '' || found.length > 0;
  return {
    ...(note && { note: String(note) }),
    ...(wrapped && { occasion: checkChoice('occasion', occasion ?? 'plain', occasions) }),
    ...(from && { sender: from }),
    ...(found.length > 0 && { lines: found }),
  };
}
