import { afterEach, expect, test, vi } from 'vitest';
import { advanceClock, now } from '#platform';
import { REFUND } from '../src/kind.js';
import { bugs, ids, UNSTORABLE, useWorld } from './purses.js';

const world = useWorld();
afterEach(() => advanceClock(Date.now() - now()));

const outbox = (where = {}) => world.database.message.findMany({ where, orderBy: { id: 'asc' } });

/** Skips the pauses between tries until all that is left is parked. */
const settle = (node) =>
  vi.waitUntil(async () => {
    advanceClock(5000);
    await node.host.sweepMessages();
    return (await outbox({ parkedAt: null })).length === 0;
  }, 20_000);

test.each([
  ['throws', { amount: 5, note: 'buggy' }, 3, 'TypeError: a bug'],
  ['leaves its goods', { amount: 5, note: 'careless' }, 3, 'took its goods 0 times'],
  ['takes its goods twice', { amount: 5, note: 'greedy' }, 3, 'took its goods 2 times'],
  ['cannot be stored', { amount: UNSTORABLE, note: 'large' }, 3, 'violates check constraint'],
  ['does not exist', { amount: 5, op: 'later' }, 1, 'No rule handles'],
])('a message whose rule %s is parked with its goods, and holds up no other', async (_, gift, tries, error) => {
  const node = await world.node({ hints: false, ticks: false });
  const [from, to] = ids(2);
  bugs.add('buggy');
  await node.send(from, 'add', 5000);
  await node.send(from, 'give', { to, amount: 0, note: 'first' });
  await node.send(from, 'give', { to, ...gift });
  await node.send(from, 'give', { to, amount: 0, note: 'last' });
  await settle(node);
  expect(await outbox()).toMatchObject([
    { goods: { coins: gift.amount }, tries, error: expect.stringContaining(error) },
  ]);
  await expect.poll(() => node.send(to, 'notes')).toEqual(['first', 'last']);
  expect(await world.stored(to)).toBe(0);
});

test("while a message is tried again, its sender's later ones wait, and other senders' do not", async () => {
  const node = await world.node({ ticks: false });
  const [from, other, to] = ids(3);
  bugs.add('first');
  await node.send(from, 'give', { to, amount: 0, note: 'first' });
  await vi.waitUntil(async () => (await outbox({ tries: 1 })).length === 1);
  await world.database.message.updateMany({ data: { retryAt: new Date(now() + 3_600_000) } });
  for (let note = 0; note < 70; note++) await node.send(from, 'give', { to, amount: 0, note });
  await node.send(other, 'give', { to, amount: 0, note: 'other' });
  await expect.poll(() => node.send(to, 'notes')).toEqual(['other']);
  bugs.clear();
  advanceClock(3_600_000);
  await settle(node);
  await expect.poll(() => node.send(to, 'notes')).toEqual(['other', 'first', ...Array(70).keys()]);
});

test('a hundred refused refunds keep their goods, and block no inbox', async () => {
  const node = await world.node({ ticks: false });
  const [from, to] = ids(2);
  bugs.add(REFUND);
  await node.send(from, 'add', 100);
  const refund = { senderKind: 'purse', receiverKind: 'purse', receiverId: from, receiverShard: 0, op: REFUND };
  const data = ids(100).map((senderId) => ({ ...refund, senderId, input: '{}', goods: { coins: 1 } }));
  await world.database.message.createMany({ data });
  await node.send(to, 'give', { to: from, amount: 0, note: 'through' });
  await expect.poll(() => node.send(from, 'notes')).toEqual(['through']);
  expect([(await outbox({ tries: { gt: 0 } })).length, await world.stored(from)]).toEqual([100, 100]);
});

test('a message with no rule is taken up by a process that has one', async () => {
  const older = await world.node();
  const [from, to] = ids(2);
  await older.send(from, 'give', { to, amount: 0, op: 'later' });
  await settle(older);
  await older.stop();
  const later = vi.fn((_, __, { delivery }) => ({ reply: delivery.takeGoods() }));
  await settle(await world.node({ commands: { later } }));
  expect([later.mock.calls.length, await outbox()]).toEqual([1, []]);
});

test('timers fire once, in the order of their times, and a key replaces one', async () => {
  const node = await world.node({ ticks: false });
  const [id] = ids(1);
  const remind = (note, minutes, key?) => node.send(id, 'remind', { note, dueAt: now() + minutes * 60_000, key });
  await Promise.all([
    remind('third', 30),
    remind('replaced', 5, 'a'),
    remind('first', 10),
    remind('daily', 40, 'daily'),
  ]);
  await remind('second', 20, 'a');
  expect(await node.host.sweepMessages()).toEqual([]);
  for (const days of [1, 2]) {
    advanceClock(86_400_000);
    await node.host.sweepMessages();
    await expect.poll(() => node.send(id, 'notes')).toEqual(['first', 'second', 'third', ...Array(days).fill('daily')]);
    expect(await outbox()).toMatchObject([{ key: 'daily' }]);
  }
});
