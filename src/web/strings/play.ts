import { strings } from '../language.ts';
import en from './en/play.ts';
import zh from './zh/play.ts';

export const playText = strings(en, zh);
