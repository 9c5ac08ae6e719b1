import { expect, test } from 'vitest';
import { checkBaseUrl, isPrivateAddress } from './address.ts';

test.each([
  'file:///home/anna/index.html',
  'content://media/12',
  'http://localhost:4310/',
  'http://app.localhost./',
  'http://127.1/',
  'http://0.0.0.0:80/',
  'http://10.1.2.3/',
  'http://100.64.0.1/',
  'http://169.254.3.4/',
  'http://172.31.0.1/',
  'https://192.168.1.20:8443/maze/',
  'http://[::1]:3000/',
  'http://[fd12::1]/',
  'http://[fe80::1]/',
  'http://annas-laptop/',
  'http://annas-laptop.local/',
  'not an address',
])('%s is useless to another person', (address) => expect(isPrivateAddress(address)).toBe(true));

test.each([
  'https://anna.github.io/migong/',
  'http://172.32.0.1/',
  'http://100.128.0.1/',
  'http://10.example.org/',
  'https://local.example.org/',
  'http://[2001:db8::1]/',
  'https://迷宫.中国/',
])('%s is public', (address) => expect(isPrivateAddress(address)).toBe(false));

test('a typed address is tidied', () => {
  expect(checkBaseUrl(' example.org/maze/ ')).toBe('https://example.org/maze/');
  expect(checkBaseUrl('example.org:8080')).toBe('https://example.org:8080/');
  expect(checkBaseUrl('ｈｔｔｐ：//me:secret@example.org/?from=chat#/gift')).toBe('http://example.org/');
});

test('an address that cannot work is refused with the cause', () => {
  expect(() => checkBaseUrl('localhost:4310')).toThrow(/other people cannot open/);
  expect(() => checkBaseUrl('file:///tmp/index.html')).toThrow(/other people cannot open/);
  for (const text of ['', 'my site']) expect(() => checkBaseUrl(text)).toThrow(/not a web address/);
});
