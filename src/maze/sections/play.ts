import { damagedCode } from '../bits.ts';
import { MazeError } from '../error.ts';
import { readCell, type Section } from './section.ts';

/** Codes store a kind as its position here: add new ones at the end. */
const ITEM_KINDS = ['key', 'door', 'portal', 'chaser'] as const;

/** These bound the work of one move, whatever a code holds. */
const MOST_ITEMS = 64;
const MOST_CHASERS = 4;
const GROUPS = 4;
const FARTHEST_SIGHT = 12;

/**
 * Something on a cell. A key opens the doors of its `group`; the two portals of a group lead to each other; a
 * chaser takes `group + 1` steps for each move.
 */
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
  throw newerRules();
}

function newerRules(): MazeError {
  return new MazeError('newer-code', 'this maze has rules from a newer version of Migong; update to play it');
}

function checkItems(all: Item[]): void {
  const chasers = all.filter(({ kind }) => kind === 'chaser');
  if (chasers.length > MOST_CHASERS || all.some(({ group }) => group >= GROUPS)) throw newerRules();
  const portals = all.filter(({ kind }) => kind === 'portal');
  if (portals.some(({ group }) => portals.filter((other) => other.group === group).length !== 2)) {
    throw damagedCode('its portals are not in pairs');
  }
  if (new Set(all.map(({ cell }) => cell)).size < all.length) throw damagedCode('two of its items share a cell');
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
      if (left > MOST_ITEMS) throw newerRules();
      maze.items.push({
        kind: known(ITEM_KINDS, reader.number()),
        group: reader.number(),
        cell: readCell(maze, reader),
      });
    }
    checkItems(maze.items);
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
    if ((maze.rules.sight ?? 0) > FARTHEST_SIGHT) throw newerRules();
  },
};
