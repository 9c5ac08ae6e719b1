import { strings } from '../language.ts';
import en from './en/maze.ts';
import zh from './zh/maze.ts';

export const mazeText = strings(en, zh);
