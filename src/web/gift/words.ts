import { strings } from '../language.ts';
import en from '../strings/en/gift.ts';
import zh from '../strings/zh/gift.ts';

/** What the person who gets a gift reads. */
export const t = strings(en, zh);
