import { strings } from '../../language.ts';
import en from '../../strings/en/open.ts';
import zh from '../../strings/zh/open.ts';

export const t = strings(en, zh);
