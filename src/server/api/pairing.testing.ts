import { expect, onTestFinished, test, vi } from 'vitest';
import { clientOf, newPlayer, sampleMaze } from '../client.testing.ts';
import { dump } from '../inspect.testing.ts';
import { progressWith } from './players.testing.ts';

export function pairingContract(server) {
  const offer = async (player) => (await player.post('/pairings')).body.code;
  const accept = (code, device = clientOf(server.url)) => device.post('/devices', { code });

  test('a code, however typed, gives a second device a token of its own', async () => {
    const first = await newPlayer(server.url, 'Anna');
    const code = await offer(first);
    expect(await dump(server.database)).not.toContain(code);
    const { status, body } = await accept(` ${code.slice(0, 4).toLowerCase()}-${code.slice(4)} `);
    expect([status, body.name, body.devices]).toEqual([201, 'Anna', 2]);
    await clientOf(server.url, body.token).patch('/me', { name: 'Anna B' });
    expect((await first.get('/me')).body.name).toBe('Anna B');
  });

  test('a code works once, even when sent many times at once', async () => {
    const code = await offer(await newPlayer(server.url));
    const answers = await Promise.all([1, 2, 3, 4].map(() => accept(code)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404]);
  });

  test('a code ends when it is replaced, or after ten minutes', async () => {
    const player = await newPlayer(server.url);
    const [replaced, latest] = [await offer(player), await offer(player)];
    expect((await accept(replaced)).status).toBe(404);
    onTestFinished(() => vi.useRealTimers());
    vi.setSystemTime(Date.now() + 601_000);
    expect((await accept(latest)).status).toBe(404);
  });

  test('a device that had a player brings its links, results and progress along', async () => {
    const [home, phone] = [await newPlayer(server.url, 'Home'), await newPlayer(server.url, 'Phone')];
    const { code, log } = sampleMaze('brought along');
    const ids = [];
    for (const [player, day, ms] of [
      [home, 1, 9000],
      [phone, 2, 8000],
    ]) {
      ids.push((await player.post('/mazes', { code })).body.id);
      await player.post('/runs', { code, moves: log, ms });
      await player.post('/progress', progressWith(day, 3, 10, ms));
    }
    expect((await accept(await offer(home), phone)).body).toEqual({ token: phone.token, name: 'Home', devices: 2 });
    const { mazes, progress } = (await home.get('/me/export')).body;
    expect(mazes.map(({ id }) => id).sort()).toEqual(ids.sort());
    expect(Object.keys(progress.days)).toEqual(['2026-01-01', '2026-01-02']);
    expect((await home.get(`/mazes/${ids[0]}/runs`)).body.runs).toEqual([
      { name: 'Home', moves: log.length, ms: 8000 },
    ]);
  });

  test('using your own code loses nothing', async () => {
    const player = await newPlayer(server.url, 'Same');
    expect((await accept(await offer(player), player)).body.name).toBe('Same');
  });

  test('a device can unpair the others', async () => {
    const first = await newPlayer(server.url);
    const lost = clientOf(server.url, (await accept(await offer(first))).body.token);
    const spare = await offer(lost);
    await first.delete('/devices');
    expect([(await first.get('/me')).status, (await lost.get('/me')).status]).toEqual([200, 401]);
    expect((await accept(spare)).status).toBe(404);
  });
}
