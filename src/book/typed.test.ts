import { expect, test } from 'vitest';
import { lessonOf } from '../formats/sheet/lesson.ts';
import { textOf } from './typed.ts';

test('a title may have 80 characters, however many code units each takes', () => {
  const family = '👩‍👩‍👧‍👦';
  expect(textOf('title', ` ${family.repeat(80)}\n`)).toBe(family.repeat(80));
  expect(() => textOf('title', family.repeat(81))).toThrow(/at most 80 characters/);
});

test('a text far past its limit is refused by its length, and never cut short to fit', () => {
  const padded = `a${' '.repeat(1_000_000)}b`;
  expect(() => textOf('title', padded)).toThrow(/at most 80 characters/);
  expect(() => lessonOf({ spell: padded })).toThrow(expect.objectContaining({ code: 'too-many-labels' }));
  expect(() => lessonOf({ sequence: padded })).toThrow(expect.objectContaining({ code: 'too-many-labels' }));
});
