import { expect, test } from 'vitest';
import { parseSize } from './parse-size.ts';
import { checkedLayout } from './size.ts';

test.each([
  ['20', 20, 20],
  [' 20 ', 20, 20],
  ['20x30', 20, 30],
  ['20 × 30', 20, 30],
  ['２０Ｘ３０', 20, 30],
])('size %j', (text, width, height) => {
  expect(parseSize(text)).toEqual({ width, height });
});

test.each([
  ['0', /at least 1 cell/],
  ['−3', /at least 1 cell/],
  ['abc', /whole number/],
  ['2.5', /whole number/],
  ['', /whole number/],
])('size %j is refused', (text, message) => {
  expect(() => parseSize(text)).toThrow(message);
});

test.each(['square', 'polar'])('a %s grid past the limit is refused', (kind) => {
  expect(() => checkedLayout(kind, 1e9, 1e9)).toThrow(/at most 100,000,000 cells/);
});
