import { expect, test } from 'vitest';
import { CATCH_UP } from '../src/push-history.js';
import { sweepReceipts } from '../src/receipts.js';
import { ids, useWorld } from './purses.js';

const world = useWorld();

test('a repeat gets the first answer: at the same moment, later, and after a restart', async () => {
  const node = await world.node();
  const [id, other] = ids(2);
  expect(await Promise.all(Array.from({ length: 50 }, () => node.send(id, 'add', 5, 'key')))).toEqual(
    Array(50).fill(5),
  );
  await node.send(id, 'add', 1);
  await node.stop();
  const next = await world.node();
  expect(await Promise.all([next.send(id, 'add', 2, 'new'), next.send(id, 'add', 5, 'key')])).toEqual([8, 5]);
  await expect(next.send(id, 'add', 6, 'key')).rejects.toMatchObject({ code: 'idempotency_key_reused' });
  expect(await next.send(other, 'add', 9, 'key')).toBe(9);
  expect(await world.stored(id)).toBe(8);
});

test('a refusal is remembered, but a 429 or 5xx never is, nor does one hide the first answer', async () => {
  const node = await world.node();
  const [id] = ids(1);
  await expect(node.send(id, 'add', -1, 'poor')).rejects.toMatchObject({ status: 409 });
  await expect(node.send(id, 'addUnlessEmpty', 1, 'busy')).rejects.toMatchObject({ status: 429 });
  await expect(node.send(id, 'crash', {}, 'bug')).rejects.toMatchObject({ status: 500 });
  expect(await node.send(id, 'add', 2, 'bug')).toBe(2);
  await expect(node.send(id, 'add', -1, 'poor')).rejects.toMatchObject({ status: 409 });
  expect(await node.send(id, 'addUnlessEmpty', 1, 'busy')).toBe(3);
  await node.send(id, 'add', -3);
  expect(await node.send(id, 'addUnlessEmpty', 1, 'busy')).toBe(3);
});

test('a key is cleared after 48 hours, and no sooner', async () => {
  const node = await world.node();
  const [id] = ids(1);
  for (const hours of [47, 49]) {
    await node.send(id, 'add', 1, `${hours}`);
    const createdAt = new Date(Date.now() - hours * 3600_000);
    await world.database.receipt.updateMany({ where: { key: `${hours}` }, data: { createdAt } });
  }
  await sweepReceipts(world.database);
  expect([await node.send(id, 'add', 1, '47'), await node.send(id, 'add', 1, '49')]).toEqual([1, 3]);
});

test('pushes are numbered across restarts, and a client catches up or is told that it cannot', async () => {
  const node = await world.node();
  const [id] = ids(1);
  for (const amount of [1, 2, 3]) await node.send(id, 'add', amount);
  expect(await node.send(id, CATCH_UP, { lastSeq: 2 })).toEqual({
    seq: 3,
    pushes: [{ seq: 3, event: 'coins', data: 6 }],
  });
  expect(await node.send(id, CATCH_UP, { lastSeq: 9 })).toEqual({ seq: 3, pushes: null });
  await node.stop();
  const next = await world.node();
  await next.send(id, 'add', 1);
  expect(await next.send(id, CATCH_UP, { lastSeq: 2 })).toEqual({ seq: 4, pushes: null });
  expect(await next.send(id, CATCH_UP, {})).toEqual({ seq: 4, pushes: [] });
});

test('one caller cannot store receipts without end, and its repeats still get their first answers', async () => {
  const node = await world.node({ quotaScale: 1e-4 });
  const [greedy, other] = ids(2);
  let refusal;
  for (let key = 0; key < 100 && !refusal; key++) {
    await node.send(greedy, 'add', 1, `${key}`).catch((error) => (refusal = error));
  }
  expect(refusal).toMatchObject({ code: 'rate_limited' });
  expect(await world.database.receipt.count()).toBe(32);
  expect([await node.send(greedy, 'add', 1, '0'), await node.send(other, 'add', 1, '0')]).toEqual([1, 1]);
});
