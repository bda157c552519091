import { once } from 'node:events';
import { Agent, request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { expectProblem, request, signIn } from '../support/client.js';

const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;

export function badInput(get) {
  test("bad input gets a problem document, and disturbs nobody else's write", async () => {
    const [player, neighbour] = [await signIn(get()), await signIn(get())];
    const save = (body, headers?) => () => player.put('/v1/saves/a', body, headers);
    const device = (deviceId) => () => request(get(), 'POST', '/v1/auth/device', { deviceId });
    const cases = [
      [save('{"a":'), 400, 'malformed_request'],
      [save(''), 400, 'malformed_request'],
      [save(Buffer.from('{"a":"\xff"}', 'latin1')), 400, 'malformed_request'],
      [save('{"a":"\0"}'), 400, 'malformed_request'],
      [save({ a: '\0' }), 400, 'invalid_input'],
      [save({ '\0': 1 }), 400, 'invalid_input'],
      [save([]), 400, 'invalid_input'],
      [save('null'), 400, 'invalid_input'],
      [save(nested(65)), 400, 'too_deeply_nested'],
      [save(`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)},"a":1}`), 400, 'too_deeply_nested'],
      [save({ a: 'x'.repeat(256 * 1024) }), 413, 'too_large'],
      [save({}, { 'idempotency-key': 'k'.repeat(129) }), 400, 'invalid_input'],
      [save({}, { 'x-padding': 'x'.repeat(20_000) }), 431, 'headers_too_large'],
      [() => player.put('/v1/saves/a%00', {}), 400, 'invalid_input'],
      [() => player.put(`/v1/saves/${'k'.repeat(500)}`, {}), 400, 'invalid_input'],
      [() => player.get('/v1/saves/%ff'), 400, 'malformed_request'],
      [() => player.get('/v1/battles/7'), 400, 'invalid_input'],
      [() => player.get('/v1/guild/ledger?limit=many'), 400, 'invalid_input'],
      [() => player.get('/v1/guild/ledger?before=1e30'), 400, 'invalid_input'],
      [() => player.post('/v1/battles', { encounterId: 'training-yard', seed: 'mine' }), 400, 'invalid_input'],
      [() => player.post('/v1/nothing', { a: 1 }), 404, 'not_found'],
      [device('short'), 400, 'invalid_input'],
      [device('sixteen letters \ud800'), 400, 'invalid_input'],
      [device({ length: 20 }), 400, 'invalid_input'],
    ];
    await Promise.all(
      cases.map(async ([send, status, code], n) => {
        const [refused, written] = await Promise.all([send(), neighbour.put(`/v1/saves/${n}`, { n })]);
        expectProblem(refused, status, code);
        expect(refused.headers.get('access-control-allow-origin')).toBe('*');
        expect(written.status).toBe(200);
      }),
    );
    expect((await player.get('/v1/saves')).body).toEqual({ saves: [] });
    expect((await neighbour.get('/v1/saves')).body.saves.length).toBe(cases.length);
    expect((await player.put('/v1/saves/a', nested(64))).status).toBe(200);
  });

  test('a body is JSON whatever its content type, and a DELETE needs none', async () => {
    const player = await signIn(get());
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    expect((await player.put('/v1/saves/a', '{"a":1}', form)).status).toBe(200);
    expect((await player.delete('/v1/saves/a', undefined, { 'content-type': 'application/json' })).status).toBe(200);
  });

  test('an offer to upgrade to HTTP/2 is passed over, and the connection serves on', async () => {
    const { accessToken } = await signIn(get());
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const headers = {
      authorization: `Bearer ${accessToken}`,
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': '',
    };
    async function send(method, body?) {
      const sent = httpRequest(`${get().gateways()[0].url}/v1/saves/a`, { method, headers, agent }).end(body);
      const [response] = await once(sent, 'response');
      return [response.statusCode, sent.reusedSocket, await text(response)];
    }
    const save = JSON.stringify({ notes: 'x'.repeat(200_000) });
    expect(await send('PUT', save)).toEqual([200, false, '{"key":"a","version":1}']);
    expect([await send('GET'), await send('GET')]).toEqual(Array(2).fill([200, true, save]));
    agent.destroy();
  });

  test('what is not HTTP gets a problem document too', async () => {
    const socket = connect(Number(new URL(get().gateways()[0].url).port), '127.0.0.1');
    socket.write('GET /v1/guild HTTP/1.1\r\nhost: a\0b\r\n\r\n');
    expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*"code":"malformed_request"/s);
  });
}
