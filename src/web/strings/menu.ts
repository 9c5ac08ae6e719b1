import { strings } from '../language.ts';
import en from './en/menu.ts';
import zh from './zh/menu.ts';

export const menuText = strings(en, zh);
