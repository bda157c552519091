import { once } from 'node:events';
import { expect, test } from 'vitest';
import { oneGateway, openSocket, signIn } from '../support/client.js';

export function sockets(get) {
  test('nothing is done before auth, and requests right behind it wait for it', async () => {
    const { accessToken, guildId } = await signIn(get());
    const socket = await openSocket(get());
    expect((await socket.send('guild.get')).error).toMatchObject({ status: 401, code: 'unauthenticated' });
    expect((await socket.send('auth', { accessToken: 'x' })).error.code).toBe('unauthenticated');
    const replies = await Promise.all([
      socket.send('auth', { accessToken }),
      socket.send('saves.put', { key: 'a', value: { n: 1 } }),
      socket.send('saves.get', { key: 'a' }),
    ]);
    expect(replies).toMatchObject([
      { data: { guildId, seq: 0 } },
      { data: { version: 1 } },
      { data: { value: { n: 1 } } },
    ]);
  });

  test('each bad frame gets one reply, and the socket lives on', async () => {
    const socket = await (await signIn(get())).socket();
    const put = (id, value) => `{"id": ${id}, "op": "saves.put", "data": {"key": "a", "value": ${value}}}`;
    const cases = [
      [null, '{"id": 1', 'malformed_request'],
      [null, Buffer.from([0xff, 0x00]), 'malformed_request'],
      [null, '[]', 'invalid_input'],
      [null, '{"id": {}, "op": "guild.get"}', 'invalid_input'],
      ['s', '{"id": "s"}', 'invalid_input'],
      [0, '{"id": 0, "op": "constructor"}', 'not_found'],
      [11, put(11, '"{}"'), 'invalid_input'],
      [12, put(12, '{"a": "\\u0000"}'), 'invalid_input'],
      [13, put(13, `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}`), 'too_deeply_nested'],
      [14, put(14, `{"a": "${'x'.repeat(300_000)}"}`), 'too_large'],
      [15, '{"id": 15, "op": "saves.put", "data": {"key": "a", "value": {}, "value": []}}', 'invalid_input'],
    ];
    for (const [id, frame, code] of cases) expect(await socket.raw(id, frame)).toMatchObject({ id, error: { code } });
    expect((await socket.send('saves.list')).data).toEqual({ saves: [] });
    socket.ws.ping('echo');
    expect(String(await once(socket.ws, 'pong'))).toBe('echo');
    expect(socket.frames.length).toBe(cases.length + 2);
    socket.ws.send('x'.repeat(1024 * 1024 + 1));
    expect(await socket.closed).toBe(1009);
  });

  test("a client that reconnects catches up, and the old socket's end leaves the new one be", async () => {
    const player = await signIn(get());
    const old = await player.socket();
    const battles = [await player.fight(), await player.fight()];
    const next = await player.socket(1);
    old.ws.close();
    await old.closed;
    battles.push(await player.fight());
    expect(await next.pushed(2)).toMatchObject([
      { seq: 2, data: battles[1] },
      { seq: 3, data: battles[2] },
    ]);
    expect(await (await player.socket(99)).pushed(1)).toMatchObject([{ seq: 3, event: 'reload' }]);
  });

  test('a client that does not read is cut off', async () => {
    // Another gateway could show the last save before this one has met the replies that precede it.
    const player = await signIn(oneGateway(get()));
    await player.put('/v1/saves/a', { text: 'x'.repeat(250_000) });
    const socket = await player.socket();
    socket.ws.pause();
    for (let request = 0; request < 120; request++) void socket.send('saves.get', { key: 'a' });
    void socket.send('saves.put', { key: 'last', value: {} });
    await expect.poll(async () => (await player.get('/v1/saves/last')).status).toBe(200);
    socket.ws.resume();
    expect(await socket.closed).toBe(4408);
  });
}
