import { strings } from '../language.ts';
import en from './en/common.ts';
import zh from './zh/common.ts';

export const common = strings(en, zh);
