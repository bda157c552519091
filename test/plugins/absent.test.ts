// Plugins that a game leaves out, for a while or for good.
import { defineContract, z } from 'guildhall/contract';
import { arena, defineActor, defineCollection, definePlugin, standardPlugins, world } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { uniqueName } from '../support/names.js';
import {
  codeOf,
  exportOf,
  fight,
  get,
  HOUR,
  leave,
  MINUTE,
  post,
  serverForTest,
  walletOf,
} from '../support/plugins.js';
import { isLongRun } from '../support/long.js';

const [erased, sent] = [[], []];
let isOutsideUp = false;
const letters = defineCollection('letters', z.string());
const contract = defineContract({
  name: 'attic',
  operations: { look: get('attic'), store: post('attic', { secret: z.string() }) },
  messages: { lend: { to: 'chest', input: z.null() }, repay: { to: 'guild', input: z.null() } },
});
const chest = defineActor(contract, {
  kind: 'chest',
  state: z.object({}),
  messages: { lend: (self) => self.schedule('repay', [self.senderId, self.receive('attic.loan')], self.now + HOUR) },
  timers: {
    repay: (self, [id, goods]) => self.send(contract.messages.repay, id, null, { goods, reason: 'attic.loan' }),
  },
});
const attic = definePlugin(contract, {
  state: z.object({ secret: z.string().default(''), rung: z.int().default(0) }),
  actors: [chest],
  operations: {
    look: async (guild) => ({ ...guild.state, letter: await guild.get(letters, 'first') }),
    store(guild, { secret }) {
      guild.set({ secret });
      guild.put(letters, 'first', secret);
      guild.schedule('ring', { secret }, guild.now + MINUTE);
      guild.send(contract.messages.lend, 'oak', null, { goods: { gold: 50 }, reason: 'attic.loan' });
      guild.enqueue('tell', guild.id);
      return {};
    },
  },
  messages: { repay: (guild) => void guild.receive('attic.loan') },
  timers: { ring: (guild) => guild.set({ rung: guild.state.rung + 1 }) },
  tasks: { tell: async (_, id) => (isOutsideUp ? sent.push(id) : Promise.reject(new Error('down'))) },
  erase: (guild) => erased.push(guild.id),
});

test('a plugin that is taken out and put back finds all it had; meanwhile that is exported and erased', async () => {
  const server = await serverForTest({ plugins: [attic] });
  const [player, leaver] = [await server.player(), await server.player()];
  const leaverId = leaver.guildId;
  await player.attic.store({ secret: 'kept' });
  await leaver.attic.store({ secret: 'to be forgotten' });
  await server.settle();

  await server.restart({ plugins: [] });
  expect(await codeOf(player.attic.look())).toBe('not_found');
  await server.clock.advance(2 * HOUR);
  await fight(player);
  const { gold } = await walletOf(player);
  expect(await exportOf(leaver)).toMatchObject({
    guild: [{ plugins: { attic: { state: { secret: 'to be forgotten' } } } }],
    collections: [{ collection: 'attic.letters', key: 'first', value: 'to be forgotten' }],
  });
  await leave(leaver);
  expect((await server.audit()).problems).toEqual([]);
  const remains = await server.database.$queryRaw`
    SELECT * FROM (SELECT document::text AS stored FROM guilds UNION ALL SELECT value::text FROM collection_entries
      UNION ALL SELECT input FROM outbox) everything WHERE stored LIKE '%forgotten%'`;
  expect([remains, erased]).toEqual([[], []]);

  isOutsideUp = true;
  await server.restart({ plugins: [attic] });
  expect(await player.attic.look()).toEqual({ secret: 'kept', rung: 1, letter: 'kept' });
  expect((await walletOf(player)).gold).toBe(gold + 50);
  expect(erased).toEqual([leaverId]);
  expect(sent).toContain(player.guildId);
  expect((await server.operator(admin.listParked)).items).toEqual([]);
});

async function expectOnly(server, plugins) {
  const text = await (await fetch(`${server.url}/openapi.json`)).text();
  const { paths } = JSON.parse(text);
  const player = await server.player();
  for (const plugin of standardPlugins) {
    const isThere = plugins.includes(plugin);
    for (const { name, method, path, role, public: isPublic } of Object.values(plugin.contract.operations)) {
      const documented = !!paths[path.replaceAll(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];
      const { status } = await fetch(server.url + path, { method });
      // An operation that needs no token gets as far as its missing input.
      const refusal = isPublic ? 400 : 401;
      expect({ name, documented, status }).toEqual({ name, documented: isThere, status: isThere ? refusal : 404 });
      if (!isThere && !role) await expect(player.call(name, {}, { via: 'socket' })).rejects.toThrow(name);
    }
  }
  expect((await fight(player)).winner).toBe('a');
  expect((await exportOf(player)).guild).toHaveLength(1);
  await server.operator(admin.getPlayer, { guildId: player.guildId });
  await server.operator(admin.searchPlayers, { search: player.guildId });
  return player;
}

test('a game without the arena and the world has no routes, ops or documents for them', async () => {
  const plugins = standardPlugins.filter((plugin) => plugin !== arena && plugin !== world);
  const server = await serverForTest({ plugins });
  await leave(await expectOnly(server, plugins));
  expect([await server.database.world.count(), await server.database.season.count()]).toEqual([0, 0]);
});

const USES = {
  shop: (player) => player.shop.buy({ shopId: 'market', offerId: 'alms' }),
  campaigns: (player) => player.guild.campaigns(),
  mail: (player) => player.mail.list(),
  async arena(player) {
    await player.arena.setDefence();
    await player.arena.leaderboard({ view: 'alliance' });
  },
  alliances: (player) => player.alliances.create({ name: uniqueName() }),
  world: async (player) => player.worlds.join({ worldId: (await player.worlds.list()).worlds[0].id }),
};

test.runIf(isLongRun)(
  'each standard plugin can be left out, and the others work on',
  { timeout: 180_000 },
  async () => {
    const server = await serverForTest({ plugins: [] });
    for (const absent of standardPlugins) {
      const plugins = standardPlugins.filter((plugin) => plugin !== absent);
      await server.restart({ plugins });
      const player = await expectOnly(server, plugins);
      for (const { name } of plugins) await USES[name]?.(player);
      await exportOf(player);
      await leave(player);
      await server.clock.advance(MINUTE);
    }
    await server.restart({ plugins: standardPlugins });
    expect((await server.operator(admin.listParked)).items).toEqual([]);
  },
);
