import { strings } from '../language.ts';
import en from './en/chapters.ts';
import zh from './zh/chapters.ts';

export const chaptersText = strings(en, zh);
