import { expect, test } from 'vitest';
import { request, signIn } from '../support/client.js';
import { scrape } from '../support/server.js';

export function operations(get) {
  test('every process serves health, readiness and metrics, and logs JSON', async () => {
    const player = await signIn(get());
    await player.fight();
    let metrics = '';
    for (const { url, stderr } of get().servers) {
      expect([(await fetch(`${url}/healthz`)).status, (await fetch(`${url}/readyz`)).status]).toEqual([200, 200]);
      metrics += await scrape({ url });
      const asPlayer = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${player.accessToken}` } });
      expect([(await fetch(`${url}/metrics`)).status, asPlayer.status]).toEqual([401, 401]);
      expect(
        stderr
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).msg),
      ).toContain('serving');
    }
    expect(metrics).toMatch(/^guildhall_battles_total{status="done"} [1-9]/m);
    expect(metrics).toMatch(/^guildhall_request_seconds_count{op="battles.start"} [1-9]/m);
  });

  test('the API describes itself', async () => {
    expect((await request(get(), 'GET', '/docs')).text).toContain('swagger-ui');
    const { schemas } = (await request(get(), 'GET', '/openapi.json')).body.components;
    expect(schemas.ProblemCode.enum).toContain('insufficient_holdings');
    expect(schemas.AuthDeviceInput.properties.deviceId).toMatchObject({ minLength: 16, maxLength: 128 });
  });

  test('after a restart, everything is there, and keys are still spent', async () => {
    const player = await signIn(get());
    const start = () => player.post('/v1/battles', { encounterId: 'bandit-toll' }, { 'idempotency-key': 'k' });
    const { id } = (await start()).body;
    await player.outcome(id);
    await player.put('/v1/saves/a', { n: 1 });
    const paths = ['guild', 'guild/ledger', 'saves', 'saves/a', `battles/${id}`, `battles/${id}/replay`];
    const everything = () => Promise.all(paths.map(async (path) => (await player.get(`/v1/${path}`)).body));
    const before = await everything();
    expect(await get().restart()).toBe(0);
    expect((await start()).body.id).toBe(id);
    expect(await everything()).toEqual(before);
    expect(await (await player.socket(0)).pushed(1)).toMatchObject([{ seq: 1, event: 'reload' }]);
  });
}
