import seedrandom from 'seedrandom';
import { expect, test, vi } from 'vitest';
import { ids, useWorld } from './purses.js';

const world = useWorld();
const delivered = () => vi.waitUntil(async () => (await world.database.message.count()) === 0, 20_000);

test("messages outlive their sender's process, and apply once, in its order", async () => {
  const node = await world.node({ ticks: false, hints: false, leaseMs: 600_000 });
  const [from, to] = ids(2);
  const notes = Array.from({ length: 150 }, (_, index) => index);
  await node.send(from, 'add', 200);
  await Promise.all(notes.map((note) => node.send(from, 'give', { to, amount: 1, note })));
  await node.stop();
  expect(await world.database.message.count()).toBe(150);
  const next = await world.node();
  await delivered();
  expect(await next.send(to, 'notes')).toEqual(notes);
  expect([await world.stored(from), await world.stored(to)]).toEqual([50, 150]);
});

test('goods that are refused go back', async () => {
  const node = await world.node();
  const [from, to] = ids(2);
  await node.send(from, 'add', 5000);
  await node.send(from, 'give', { to, amount: 7, note: 'unwanted' });
  await delivered();
  await node.send(from, 'give', { to, amount: 2, note: 'fine' });
  await delivered();
  expect([await world.stored(from), await world.stored(to)]).toEqual([4998, 2]);
});

test('coins are conserved under random gifts while processes come and go', async () => {
  const random = seedrandom('gifts');
  const pick = (list) => list[Math.floor(random() * list.length)];
  const all = ids(12);
  const start = () => world.node({ cluster: true, leaseMs: 1000, capacity: 4 });
  const steady = await start();
  await Promise.all(all.map((id) => steady.send(id, 'add', 40)));
  let gifts = 0;
  for (let round = 0; round < 4; round++) {
    const passing = await start();
    await vi.waitUntil(() => passing.host.ownership.shards('purse').length > 0, 10_000);
    const sent = Array.from({ length: 60 }, (_, index) => {
      const gift = { to: pick(all), amount: pick([1, 5, 30]), note: pick(['a', 'b', 'unwanted']) };
      return steady.send(pick(all), 'give', gift, `${round}.${index}`).then(
        () => (gifts += gift.note === 'unwanted' ? 0 : 1),
        (error) => expect(error.code).toBe('insufficient_holdings'),
      );
    });
    await sent[5];
    await passing.stop();
    await Promise.all(sent);
  }
  await delivered();
  const [total] = await world.database.$queryRaw`
    SELECT sum(coins)::int AS coins, sum(jsonb_array_length(notes))::int AS gifts FROM purses`;
  expect(total).toEqual({ coins: 12 * 40, gifts });
  expect(gifts).toBeGreaterThan(50);
});
