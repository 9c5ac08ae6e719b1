import { strings } from '../language.ts';
import en from './en/progress.ts';
import zh from './zh/progress.ts';

export const progressText = strings(en, zh);
