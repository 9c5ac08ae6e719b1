import { strings } from '../language.ts';
import en from '../strings/en/export.ts';
import zh from '../strings/zh/export.ts';

export const t = strings(en, zh);
