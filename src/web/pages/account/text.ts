import { strings } from '../../language.ts';
import en from '../../strings/en/account.ts';
import zh from '../../strings/zh/account.ts';

export const t = strings(en, zh);
