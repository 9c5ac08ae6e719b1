import { strings } from '../../language.ts';
import en from '../../strings/en/print.ts';
import zh from '../../strings/zh/print.ts';

export const t = strings(en, zh);
