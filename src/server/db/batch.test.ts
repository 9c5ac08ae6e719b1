import { expect, test } from 'vitest';
import { batched } from './batch.ts';

test('calls made together share a batch, and one made while it runs waits for the next', async () => {
  const batches = [];
  const late = [];
  const double = batched(async (items) => {
    if (batches.push(items) === 1) late.push(double(1));
    return (item) => 2 * item;
  });
  expect(await Promise.all([double(1), double(2), double(1)])).toEqual([2, 4, 2]);
  expect(await late[0]).toBe(2);
  expect(batches).toEqual([[1, 2], [1]]);
});

test('a failed batch fails its calls and no later one', async () => {
  const echo = batched(async ([first]) => (first === 'bad' ? Promise.reject(new Error('down')) : (item) => item));
  await expect(echo('bad')).rejects.toThrow('down');
  expect(await echo('good')).toBe('good');
});
