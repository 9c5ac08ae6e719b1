import { strings } from '../../language.ts';
import en from '../../strings/en/make-gift.ts';
import zh from '../../strings/zh/make-gift.ts';

/** What the maker of a gift reads. */
export const t = strings(en, zh);
