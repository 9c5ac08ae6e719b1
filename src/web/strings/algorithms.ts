import { strings } from '../language.ts';
import en from './en/algorithms.ts';
import zh from './zh/algorithms.ts';

export const algorithmWords = strings(en, zh);
