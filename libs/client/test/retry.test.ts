import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Guildhall, Problem } from '#client';
import { standardGame } from '../../../test/support/game.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const refusal = (code, seconds?) => () => {
  const problem = new Problem(code, 'Because.', seconds);
  return Response.json(problem, { status: problem.status, headers: { 'content-type': 'application/problem+json' } });
};
const silence = () => Promise.reject(new TypeError('fetch failed'));
const signedIn = { getItem: () => JSON.stringify({ accessToken: 'a', refreshToken: 'r', guildId: 'g' }) };

/** Answers in turn, and goes on with the last answer. */
async function run(answers, options = {}) {
  const sent = [];
  const start = performance.now();
  const fetch = async (_, { headers }) => {
    sent.push({ at: performance.now() - start, key: headers.get('idempotency-key') });
    return (answers[sent.length - 1] ?? answers.at(-1))();
  };
  const call = new Guildhall({ url: 'http://127.0.0.1', fetch }).call('auth.signOut', { refreshToken: 'r' }, options);
  const result = call.catch((error) => error);
  await vi.runAllTimersAsync();
  return { sent, result: await result };
}

test('a retry waits for Retry-After, also of a proxy, and keeps its key', async () => {
  const proxy = () => new Response('<html>', { status: 503, headers: { 'retry-after': '4' } });
  const { sent, result } = await run([refusal('rate_limited', 7), proxy, silence, () => Response.json({})]);
  expect(result).toEqual({});
  expect(sent.map(({ at }) => Math.floor(at / 1000))).toEqual([0, 7, 11, 11]);
  expect(sent.map(({ key }) => key)).toEqual(Array(4).fill(expect.stringMatching(`^${sent[0].key}$`)));
  expect(sent[0].key).toMatch(/^[0-9a-f]{32}$/);
});

test.each([refusal('not_found'), refusal('internal'), refusal('rate_limited', 31)])(
  'what will not pass in time is not retried',
  async (answer) => {
    const { sent, result } = await run([answer]);
    expect([sent.length, result.message]).toEqual([1, 'Because.']);
  },
);

test('giving up says that the outcome is unknown if any attempt may have been applied', async () => {
  expect((await run([refusal('unavailable')])).result.code).toBe('unavailable');
  expect((await run([silence, refusal('unavailable')])).result.code).toBe('outcome_unknown');
});

test('a signal stops the retries', async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort('enough'), 500);
  expect(await run([refusal('unavailable')], { signal: stop.signal })).toMatchObject({
    sent: { length: 1 },
    result: 'enough',
  });
});

test('a code of a newer server keeps its name and status', async () => {
  const headers = { 'content-type': 'application/problem+json' };
  const { result } = await run([
    () => Response.json({ code: 'new', status: 409, detail: 'New.' }, { status: 409, headers }),
  ]);
  expect(result).toMatchObject({ code: 'new', status: 409, message: 'New.' });
});

test('every list has the one cursor and the one array that paging relies on', () => {
  const lists = standardGame.operations.filter(({ output }) => output.shape?.next);
  expect(lists.length).toBeGreaterThan(5);
  for (const { name, input, output } of lists) {
    const arrays = Object.values(output.shape).filter(({ type }) => type === 'array');
    expect([name, arrays.length, ['before', 'after'].filter((field) => field in input.shape).length]).toEqual([
      name,
      1,
      1,
    ]);
  }
});

test("now() is the server's time, reckoned from the attempt that was answered", async () => {
  const serverTime = '2031-05-06T07:08:09.000Z';
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 400, Response.json({ serverTime })));
  const answers = [refusal('unavailable', 5), slowly];
  const game = new Guildhall({ url: 'http://127.0.0.1', fetch: async () => answers.shift()(), storage: signedIn });
  expect(game.now()).toBe(Date.now());
  await Promise.all([game.call('game.time'), vi.runAllTimersAsync()]);
  vi.advanceTimersByTime(1000);
  expect(game.now() - Date.parse(serverTime)).toBe(1200);
});

test("a proxy's 408 is retried", async () => {
  const { sent, result } = await run([() => new Response('<html>', { status: 408 }), () => Response.json({})]);
  expect([sent.length, result]).toEqual([2, {}]);
});

test.each([{ timeoutSeconds: Infinity }, { timeoutSeconds: 0 }, { retrySeconds: NaN }])('%o is refused', (options) => {
  expect(() => new Guildhall({ url: 'http://127.0.0.1', ...options })).toThrow(Object.keys(options)[0]);
});
