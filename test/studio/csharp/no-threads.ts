// The client on one thread, with a scripted network and a clock that frames move.
import { expect, test } from 'vitest';

const json = (status, body, type = 'application/json') => ({
  status,
  headers: { 'CONTENT-TYPE': type },
  body: JSON.stringify(body),
});
const problem = (status, code, more = {}) =>
  json(status, { status, code, detail: 'No.', ...more }, 'application/problem+json');
const SILENCE = {};

export function testWithoutThreads(play) {
  async function call(...replies) {
    const { strays, ...seen } = await play('ScriptedCall', { replies });
    expect(strays).toBe(0);
    return seen;
  }

  test("retries keep their key, wait as they are told, and read a newer server's answer", async () => {
    const { battle, requests } = await call(
      problem(429, 'rate_limited', { retryAfterSeconds: 3 }),
      { status: 503, headers: { 'retry-after': '5' }, body: '<html>' },
      SILENCE,
      { ...json(202, {}), body: '{"id": "cut sho' },
      json(202, { id: 'b', status: 'paused', weather: { rain: [1] }, createdAt: '2027-01-02T03:04:05.678Z' }),
    );
    expect(battle).toMatchObject({ id: 'b', status: 'paused', createdAt: '2027-01-02T03:04:05.678Z' });
    expect(requests.slice(1).map(({ at }, index) => Math.floor(at - requests[index].at))).toEqual([3, 5, 15, 0]);
    expect(requests[0].headers).toMatchObject({
      'Idempotency-Key': expect.any(String),
      'Guildhall-Client-Version': '1.2',
    });
    for (const { headers } of requests) expect(headers).toEqual(requests[0].headers);
  });

  test.each([
    ['409 too_wet', [problem(409, 'too_wet')]],
    ['500 internal', [problem(500, 'internal')]],
    ['400 malformed_request', [{ status: 200, body: 'Sign in to the hotel network' }]],
    ['503 maintenance', [problem(503, 'maintenance', { retryAfterSeconds: 3600 })]],
    ['503 outcome_unknown', [SILENCE, problem(503, 'unavailable', { retryAfterSeconds: 20 })]],
  ])('a call ends with %s', async (outcome, replies) => {
    expect(await call(...replies)).toMatchObject({ outcome, requests: { length: replies.length } });
  });

  test('unknown pushes are skipped, a dead socket is replaced, and a ban ends the trying', async () => {
    const events = [
      { type: 'sneeze', tick: 1, loud: true },
      { type: 'dismiss', tick: 2, unit: 0, gently: true },
    ];
    const pushes = [
      { seq: 5, event: 'moon.rose', data: 7, more: true },
      { seq: 6, event: 'weather.changed', data: { since: '2027-01-02T03:04:05+01:00' } },
      { seq: 6, event: 'live.update', data: { events, winner: 'nobody' } },
    ];
    const auth = { accessToken: 'a', clientVersion: '1.2' };
    expect(await play('ScriptedSocket', { pushes })).toEqual({
      heard: [pushes[1].data, events, 'banned'],
      times: [45, 60],
      sent: [
        { id: 1, op: 'auth', data: auth },
        { id: 2, op: 'content.release', data: {} },
        { id: 1, op: 'auth', data: { ...auth, lastSeq: 6 } },
      ],
      open: 0,
      errors: [],
      strays: 0,
    });
  });
}
