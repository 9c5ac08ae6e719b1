import { MazeError } from '../error.ts';
import { readCell, type Section } from './section.ts';

/** Codes store a kind as its position here: add new ones at the end. */
const ITEM_KINDS = ['key', 'door', 'portal', 'chaser'] as const;

/** Something on a cell. A key opens the doors of its `group`; the two portals of a group lead to each other. */
export interface Item {
  kind: (typeof ITEM_KINDS)[number];
  cell: number;
  group: number;
}

const RULE_NAMES = ['sight', 'ice', 'seconds'] as const;

/** `sight`: how many cells away the player sees in the dark. `ice`: 1 when moves slide. `seconds`: a time limit. */
export type Rules = Partial<Record<(typeof RULE_NAMES)[number], number>>;

function known<Name>(names: readonly Name[], index: number): Name {
  if (index < names.length) return names[index];
  throw new MazeError('newer-code', 'this maze has rules from a newer version of Migong; update to play it');
}

export const items: Section = {
  tag: 'I',
  applies: (maze) => Boolean(maze.items?.length),
  write({ items = [] }, writer) {
    writer.number(items.length);
    for (const { kind, cell, group } of items) {
      for (const value of [ITEM_KINDS.indexOf(kind), group, cell]) writer.number(value);
    }
  },
  read(maze, reader) {
    maze.items = [];
    for (let left = reader.number(); left > 0; left--) {
      maze.items.push({
        kind: known(ITEM_KINDS, reader.number()),
        group: reader.number(),
        cell: readCell(maze, reader),
      });
    }
  },
};

export const rules: Section = {
  tag: 'R',
  applies: (maze) => RULE_NAMES.some((name) => maze.rules?.[name]),
  write({ rules = {} }, writer) {
    RULE_NAMES.forEach((name, index) => {
      if (rules[name]) for (const value of [index, rules[name]]) writer.number(value);
    });
  },
  read(maze, reader) {
    maze.rules = {};
    while (reader.bitsLeft > 0) maze.rules[known(RULE_NAMES, reader.number())] = reader.number();
  },
};
