// Stops the old version in an order that leaves battles, marches and messages in flight, and follows them afterwards.
import { deepStrictEqual, equal, ok } from 'node:assert';
import type { Cluster, Role } from '../cluster.js';
import { until } from '../until.js';
import { newPlayer } from './caller.js';

/** A guild whose one march gathers gold far from home. It needs a world of its own, where nobody attacks it. */
async function gatherer(url: string, worldId: string) {
  const { call, guildId } = await newPlayer(url);
  const home = await call('worlds.join', { worldId });
  const { x, y } = await until('a node', async () => {
    const { objects } = await call('worlds.view', { worldId, x: 0, y: 0, width: 64, height: 64 });
    const distance = (node: { x: number; y: number }) => Math.hypot(node.x - home.x, node.y - home.y);
    return objects.filter(({ name }) => name === 'gold-stream').sort((a, b) => distance(b) - distance(a))[0];
  });
  const { id: marchId } = await call('marches.send', { worldId, order: 'gather', x, y });
  await until(
    'a march to gather',
    async () => (await call('worlds.home', { worldId })).marches[0]?.stateName === 'gathering',
  );
  return {
    guildId,
    recall: () => call('marches.order', { worldId, marchId, order: 'recall' }),
    /** Gives the gold that the march has brought. */
    async atHome(): Promise<number> {
      const brought = async () =>
        (await call('guild.ledger', {})).entries.filter(({ reason }) => reason.startsWith('world.'));
      await until('the load to arrive', async () => (await brought())[0]);
      const entries = await brought();
      equal(entries.length, 1);
      return entries[0]!.amount;
    },
  };
}

export async function prepareFlight(cluster: Cluster, addWorld: (name: string) => Promise<string>) {
  const { url, database } = cluster;
  const inWorld = async (name: string) => gatherer(url, await addWorld(name));
  const [returning, staying] = await Promise.all([inWorld('First field'), inWorld('Second field')]);
  const fighter = await newPlayer(url);
  const gold = async () => (await fighter.call('guild.get', {})).wallet.gold;
  const goldBefore = await gold();
  const stopAll = (role: Role) => Promise.all(cluster.of(role).map((member) => cluster.stop(member, 'SIGTERM')));

  return async function stopOldVersion() {
    const live = await fighter.call('battles.start', { encounterId: 'tactics-drill', live: true });
    await stopAll('battle-worker');
    const queued = await fighter.call('battles.start', { encounterId: 'bandit-toll' });
    // The way home takes seconds, so the march arrives when no meta is left to take its load.
    await returning.recall();
    await stopAll('meta');
    // The tables still have the old version's columns, so Prisma's models cannot read them.
    const payout = await until('a load to wait for its guild', async () => {
      const [message] = await database.query<{ gold: number }[]>`
        SELECT (input::jsonb #>> '{load,gold}')::int AS gold FROM outbox
        WHERE op = 'world.payOut' AND receiver_id = ${returning.guildId}::uuid`;
      return message;
    });
    await Promise.all([stopAll('world'), stopAll('gateway')]);
    const unsettled = await database.query<{ id: string }[]>`SELECT id FROM battles WHERE settled_at IS NULL`;
    const [{ messages, marches }] = await database.query<[{ messages: number; marches: number }]>`
      SELECT (SELECT count(*)::int FROM outbox) AS messages,
        (SELECT count(*)::int FROM world_objects WHERE document::jsonb ->> 'kind' = 'march') AS marches`;

    const checks = {
      async 'Battles in flight have failed, and were refunded'() {
        for (const { id } of [live, queued]) equal((await fighter.call('battles.get', { id })).status, 'failed');
        ok(queued.cost.gold, 'The battle was free.');
        equal(await gold(), goldBefore);
        return `${unsettled.length} were unsettled`;
      },
      async 'A message in flight has brought its goods'() {
        deepStrictEqual({ gold: await returning.atHome() }, payout);
        return `${payout.gold} gold, in one of ${messages} messages`;
      },
      async 'A march that was out comes home with its load'() {
        await staying.recall();
        return `${await staying.atHome()} gold, by one of ${marches} marches`;
      },
    };
    return { unsettledIds: unsettled.map(({ id }) => id), checks };
  };
}
