import { readdirSync } from 'node:fs';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { phoneAdvice } from './banner.ts';
import { fixture } from './fixture.testing.ts';
import { readSettings } from './settings.ts';

const { spawnForTest, startForTest } = fixture();

test('by default it serves the app on 127.0.0.1, with a database in the data folder', async () => {
  const server = spawnForTest();
  const url = await server.listening;
  expect(await (await fetch(url)).text()).toContain('migong-api');
  expect(readdirSync(server.home, { recursive: true }).join()).toContain('migong/migong.db');
  expect(await server.stop('SIGINT')).toBe(0);
  expect(server.output.stdout).toMatch(/^Migong is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
  // This advice is given only when the bound address is a loopback one.
  expect(server.output.stderr).toContain('add --host 0.0.0.0');
});

test('a busy PORT is one clear line, and --port wins over it', async () => {
  const PORT = new URL((await startForTest()).url).port;
  const second = spawnForTest([], { PORT });
  expect(await second.exited).toBe(2);
  expect(second.output.stderr).toMatch(new RegExp(`^.*port ${PORT}: it is already in use.*\n$`));
  expect(await spawnForTest(['--port', '0'], { PORT }).listening).not.toContain(PORT);
});

test.each([
  [{ port: 'abc' }, {}, /^port abc/],
  [{ port: '70000' }, {}, /^port 70000/],
  [{}, { PORT: '-1' }, /^PORT -1/],
  [{ host: '' }, {}, /^host ""/],
  [{ database: ' ' }, {}, /^database ""/],
  [{}, { MIGONG_RATE_LIMIT: 'no' }, /on or off/],
  [{}, { MIGONG_PROXIES: 'true' }, /number of proxies/],
])('%o with %o is refused', (flags, env, message) => expect(() => readSettings(flags, env)).toThrow(message));

test('on every address, it prints those of the network and a QR code of the home one', () => {
  const card = (address, internal = false) => ({ address, internal, family: 'IPv4' });
  const cards = [card('127.0.0.1', true), card('172.17.0.1'), card('192.168.1.20')];
  const [words, ...rows] = phoneAdvice({ address: '0.0.0.0', port: 3000 }, cards, false).split('\n');
  expect(words).toContain('http://192.168.1.20:3000/ or http://172.17.0.1:3000/');
  const [width, height] = [rows[0].length * 4, rows.length * 8];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    return (y % 8 < 4 ? '█▀' : '█▄').includes(rows[y >> 3][x >> 2]) ? 255 : 0;
  });
  expect(jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' }).data).toBe('http://192.168.1.20:3000/');
});
