import { expect, test } from 'vitest';
import { clientOf, newPlayer, sampleMaze } from '../client.testing.ts';
import { query } from '../inspect.testing.ts';

export function mazeContract(server) {
  const { code } = sampleMaze('shared');

  test('a saved maze is named, listed, opened by anyone with its id, and deleted', async () => {
    const player = await newPlayer(server.url);
    const { status, body } = await player.post('/mazes', { code, name: 'First' });
    const path = `/mazes/${body.id}`;
    expect(status).toBe(201);
    expect((await clientOf(server.url).get(path)).body).toEqual({ code });
    await player.patch(path, { name: '周末 "fun"' });
    expect((await player.post('/mazes', { code })).body.id).toBe(body.id);
    expect((await player.get('/mazes')).body.mazes).toMatchObject([{ id: body.id, name: '周末 "fun"', code }]);
    expect((await player.delete(path)).status).toBe(204);
    expect((await player.get(path)).status).toBe(404);
    expect((await player.get('/mazes')).body.mazes).toEqual([]);
  });

  test("one player can neither see, change nor break another's link", async () => {
    const [owner, other] = [await newPlayer(server.url), await newPlayer(server.url)];
    const { id } = (await owner.post('/mazes', { code, name: 'Private' })).body;
    expect((await other.get('/mazes')).body.mazes).toEqual([]);
    expect((await other.patch(`/mazes/${id}`, { name: 'Taken' })).status).toBe(404);
    expect((await other.delete(`/mazes/${id}`)).status).toBe(404);
    const copy = (await other.post('/mazes', { code })).body.id;
    expect(copy).not.toBe(id);
    await other.delete(`/mazes/${copy}`);
    expect((await other.get(`/mazes/${id}`)).body).toEqual({ code });
    expect((await owner.get('/mazes')).body.mazes[0].name).toBe('Private');
  });

  test('a damaged code is a 400, and an odd id a 404', async () => {
    const player = await newPlayer(server.url);
    expect((await player.post('/mazes', { code: code.slice(0, -3) })).body.error).toContain('cut off');
    for (const bad of ['', 'hello', 5, true, null])
      expect((await player.post('/mazes', { code: bad })).status).toBe(400);
    for (const id of ['nothing', '%00', "'%20or%201=1", 'x'.repeat(500), 'level-0', 'level-9999', 'daily-2026-02-30']) {
      expect((await player.get(`/mazes/${id}`)).status, id).toBe(404);
    }
  });

  test('the sender learns that a gift was solved only when told', async () => {
    const [sender, receiver] = [await newPlayer(server.url), clientOf(server.url)];
    const gift = sampleMaze('gift', { note: '生日快乐' });
    const { id } = (await sender.post('/mazes', { code: gift.code })).body;
    const listed = async () => (await sender.get('/mazes')).body.mazes[0];
    expect((await receiver.get(`/mazes/${id}`)).body.code).toBe(gift.code);
    expect(await listed()).toMatchObject({ gift: true, solved: null });
    expect((await receiver.post(`/mazes/${id}/solved`)).status).toBe(204);
    const { solved } = await listed();
    expect(solved).toBeGreaterThan(0);
    await receiver.post(`/mazes/${id}/solved`);
    expect((await listed()).solved).toBe(solved);
  });

  test('a player with 20 MB of mazes is told to delete some', async () => {
    const player = await newPlayer(server.url);
    const { id } = (await player.post('/mazes', { code })).body;
    await query(server.database, `update mazes set bytes = ${20 << 20} where id = '${id}'`);
    const another = { code: sampleMaze('one more').code };
    expect(await player.post('/mazes', another)).toMatchObject({
      status: 413,
      body: { error: expect.stringContaining('delete some') },
    });
    await player.delete(`/mazes/${id}`);
    expect((await player.post('/mazes', another)).status).toBe(201);
  });
}
