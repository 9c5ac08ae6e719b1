import { strings } from '../language.ts';
import en from './en/level.ts';
import zh from './zh/level.ts';

export const levelText = strings(en, zh);
