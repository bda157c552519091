import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';

const EXACT =
  '{"z": 1, "10": 2, "big": 12345678901234567890123, "e": 1.0E400, "__proto__": {"a": "\\ud800 \\\\u0000 é😀"}}';

export function saves(get) {
  test('a save comes back exactly as it was put, over REST and WebSocket', async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    const key = `a/b "'; DROP TABLE saves; é`;
    const put = await player.put(`/v1/saves/${encodeURIComponent(key)}`, `\ufeff${EXACT}\r\n`);
    expect((await socket.send('saves.get', { key })).text).toContain(`"value":${EXACT}`);
    await socket.raw('put', `{"id": "put", "op": "saves.put", "data": {"value": ${EXACT}, "key": "b"}}`);
    const read = await player.get('/v1/saves/b');
    expect([read.text, read.headers.get('etag'), put.headers.get('etag')]).toEqual([EXACT, '"1"', '"1"']);
    expect((await player.get('/v1/saves')).body.saves.map((save) => save.key)).toEqual([key, 'b']);
  });

  test('of many writers with the same If-Match, one wins', async () => {
    const player = await signIn(get());
    const etag = (await player.put('/v1/saves/a', { n: -1 })).headers.get('etag');
    const results = await Promise.all(
      Array.from({ length: 30 }, (_, n) => player.put('/v1/saves/a', { n }, { 'if-match': etag })),
    );
    const winner = results.findIndex(({ status }) => status === 200);
    for (const loser of results.toSpliced(winner, 1)) expectProblem(loser, 412, 'version_mismatch');
    expect((await player.get('/v1/saves/a')).body).toEqual({ n: winner });
    expectProblem(await player.put('/v1/saves/a', {}, { 'if-none-match': '*' }), 412, 'version_mismatch');
    expectProblem(await player.put('/v1/saves/none', {}, { 'if-match': '*' }), 412, 'version_mismatch');
  });

  test('an ETag from before a save was deleted never matches its successor', async () => {
    const player = await signIn(get());
    const old = (await player.put('/v1/saves/a', { n: 1 })).headers.get('etag');
    expect((await player.delete('/v1/saves/a')).status).toBe(200);
    expectProblem(await player.get('/v1/saves/a'), 404, 'not_found');
    await player.put('/v1/saves/a', { n: 2 });
    expectProblem(await player.put('/v1/saves/a', { n: 3 }, { 'if-match': old }), 412, 'version_mismatch');
  });

  test('players share neither saves nor idempotency keys', async () => {
    const [one, two] = [await signIn(get()), await signIn(get())];
    await one.put('/v1/saves/a', { owner: 1 }, { 'idempotency-key': 'k' });
    expectProblem(await two.get('/v1/saves/a'), 404, 'not_found');
    await two.put('/v1/saves/a', { owner: 2 }, { 'idempotency-key': 'k' });
    expect([(await one.get('/v1/saves/a')).body, (await two.get('/v1/saves/a')).body]).toEqual([
      { owner: 1 },
      { owner: 2 },
    ]);
  });

  test('a guild that has used its room is refused more, and can still shrink', async () => {
    const player = await signIn(get());
    const large = `{"a":"${'x'.repeat(256 * 1024 - 8)}"}`;
    const results = await Promise.all(Array.from({ length: 65 }, (_, n) => player.put(`/v1/saves/${n}`, large)));
    expect(results.filter(({ status }) => status !== 200).map(({ body }) => body.code)).toEqual(['saves_full']);
    expect((await player.put(`/v1/saves/${results.findIndex(({ status }) => status === 200)}`, {})).status).toBe(200);
  });
}
