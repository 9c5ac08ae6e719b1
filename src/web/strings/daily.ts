import { strings } from '../language.ts';
import en from './en/daily.ts';
import zh from './zh/daily.ts';

export const dailyText = strings(en, zh);
