import { expect, onTestFinished, test, vi } from 'vitest';
import { NotOwner } from '../src/kind.js';
import { SHARDS } from '../src/ownership/shards.js';
import { Peer, PeerServer } from '../src/routing/transport.js';
import { call, ids, SECRET, useWorld } from './purses.js';

const world = useWorld();
const shards = (node) => node.host.ownership.shards('purse').length;

test('processes share the shards, and each command is run by the owner alone', async () => {
  const nodes = [await world.node({ cluster: true }), await world.node({ cluster: true })];
  const all = ids(40);
  const round = () => Promise.all(all.flatMap((id) => nodes.map((node) => node.send(id, 'add', 1))));
  let rounds = 0;
  do await round().then(() => rounds++);
  while (shards(nodes[1]) < SHARDS / 2);
  await round();
  expect(nodes.map(shards)).toEqual([SHARDS / 2, SHARDS / 2]);
  expect(new Set(await Promise.all(all.map(world.stored)))).toEqual(new Set([2 * (rounds + 1)]));
});

test('a process that stops hands its shards over without waiting for its lease', async () => {
  const first = await world.node({ cluster: true, leaseMs: 600_000 });
  const second = await world.node({ cluster: true });
  const [id] = ids(1);
  await first.send(id, 'add', 3);
  await first.stop();
  expect(await second.send(id, 'add', 1)).toBe(4);
});

test("a frozen owner's shards move, and once it runs on it answers nothing from memory", async () => {
  const frozen = await world.node({ cluster: true, leaseMs: 600_000, ticks: false });
  const [id] = ids(1);
  await frozen.host.handle(call(id, 'add', 3));
  // The time of its lease passes, by its own clock and by the database's.
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 600_000);
  onTestFinished(() => clock.mockRestore());
  await world.database.lease.updateMany({ data: { expiresAt: new Date(0) } });
  const heir = await world.node({ cluster: true });
  await vi.waitUntil(() => shards(heir) === SHARDS, 10_000);
  await heir.send(id, 'add', 4);
  await expect(frozen.host.handle(call(id, 'coins'))).rejects.toBeInstanceOf(NotOwner);
  await expect(frozen.host.ownership.tick()).rejects.toThrow('lease expired');
  await frozen.host.ownership.tick();
  // It takes its share as the heir gives that up.
  await vi.waitUntil(() => frozen.host.ownership.tick().then(() => shards(frozen) > 0), 10_000);
  expect(await frozen.send(id, 'coins')).toBe(7);
});

test('an owner that has lost its lease without knowing cannot commit', async () => {
  const deposed = await world.node({ leaseMs: 600_000, ticks: false });
  const [id] = ids(1);
  await deposed.send(id, 'add', 3);
  await world.database.lease.deleteMany();
  await expect(deposed.host.handle(call(id, 'add', 1))).rejects.toBeInstanceOf(NotOwner);
  await expect(deposed.host.handle(call(id, 'coins'))).rejects.toBeInstanceOf(NotOwner);
  expect(await world.stored(id)).toBe(3);
});

test('only a caller with the secret reaches an owner', async () => {
  const { endpoint } = await world.node({ cluster: true });
  const [id] = ids(1);
  const [stranger, member] = [new Peer(endpoint, `not ${SECRET}`), new Peer(endpoint, SECRET)];
  await expect(stranger.call(call(id, 'add', 100), 5000)).rejects.toBeInstanceOf(NotOwner);
  expect(await member.call(call(id, 'add', 1), 5000)).toBe(1);
  for (const peer of [stranger, member]) peer.close();
});

test('one failed renewal drops no shard, and a shard claimed unawares is served again', async () => {
  const node = await world.node({ ticks: false });
  const { ownership } = node.host;
  const [id] = ids(1);
  await node.send(id, 'add', 1);
  const claim = ownership.claim(call(id, 'coins'));
  await world.database.$executeRaw`ALTER TABLE leases ADD CONSTRAINT frozen CHECK (false) NOT VALID`;
  await expect(ownership.tick()).rejects.toThrow('frozen');
  await world.database.$executeRaw`ALTER TABLE leases DROP CONSTRAINT frozen`;
  expect([ownership.claim(call(id, 'coins')), await node.send(id, 'add', 1)]).toEqual([claim, 2]);
  // As if the answer to a claim had been lost.
  ownership.drop('purse', [3, 4]);
  await ownership.tick();
  expect(ownership.shards('purse')).toHaveLength(128);
});

test('a link carries large calls both ways at once, and one past 16 MiB', async () => {
  const server = new PeerServer({ host: '127.0.0.1', port: 0 }, SECRET, async ({ input }) => input);
  const peer = new Peer({ host: '127.0.0.1', port: await server.listen() }, SECRET);
  const sizes = [...Array(160).fill(240 * 1024), 20 * 1024 * 1024];
  const replies = await Promise.all(sizes.map((size) => peer.call(call('', 'echo', 'x'.repeat(size)), 25_000)));
  expect(replies.map(({ length }) => length)).toEqual(sizes);
  peer.close();
  await server.close();
});
