import { strings } from '../language.ts';
import en from './en/levels.ts';
import zh from './zh/levels.ts';

export const levelsText = strings(en, zh);
