// Named actors that hold goods, flows over them, and collections.
import { randomUUID } from 'node:crypto';
import { defineContract, z } from 'guildhall/contract';
import { defineActor, defineCollection, definePlugin, flow, withLookup } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { codeOf, exportOf, get, HOUR, leave, post, shareServer, walletOf } from '../support/plugins.js';

const potId = z.string();
const contract = defineContract({
  name: 'pot',
  operations: {
    stake: post('pots/stakes', { potId, gold: z.int() }),
    look: get('pots', { potId }),
    tip: post('pots/tips', { potId, guildId: z.string() }),
    stir: post('pots/stirs', { potId, times: z.int() }),
    compare: get('pots/comparison', { ids: z.string() }),
    close: post('admin/pots/closures', { potId, reason: z.string() }, { role: 'support' }),
    write: post('notes', { puts: z.record(z.string(), z.int().nullable()) }),
    bump: post('notes/bumps', { key: z.string() }),
    notes: get('notes', { after: z.string().optional(), limit: z.int().optional() }),
  },
  messages: {
    stakeIn: { to: 'pot', input: z.null() },
    stirOnce: { to: 'pot', input: z.null(), output: z.int() },
    prize: { to: 'guild', input: z.null() },
  },
  problems: { pot_closed: [409, 'The pot is closed'] },
});
const { messages } = contract;
const notes = defineCollection('notes', z.int());

const pot = defineActor(contract, {
  kind: 'pot',
  state: z.object({
    isClosed: z.boolean().default(false),
    lastId: z.string().default(''),
    stirs: z.int().default(0),
    returns: z.array(z.string()).default([]),
  }),
  idOf: (input) => input.potId,
  operations: {
    look: async (self) => ({ id: self.id, ...self.state, holdings: self.holdings, stakes: await self.list(notes) }),
    tip: (self, { guildId }) => self.give(guildId, { gold: 1 }, 'pot.tip') ?? {},
    close: (self) => self.set({ isClosed: true }) ?? {},
  },
  messages: {
    stakeIn(self) {
      if (self.state.isClosed) throw contract.problem('pot_closed', 'Too late.');
      self.put(notes, self.senderId, self.receive('pot.stake').gold);
      self.set({ lastId: self.senderId });
      self.schedule('payOut', null, self.now + HOUR, { key: 'end' });
    },
    stirOnce: (self) => self.set({ stirs: self.state.stirs + 1 }) ?? self.state.stirs,
  },
  timers: {
    payOut: (self) => self.send(messages.prize, self.state.lastId, null, { goods: self.holdings, reason: 'pot.prize' }),
  },
  returned: (self, { code }) => self.set({ returns: [...self.state.returns, code] }),
});

const plugin = definePlugin(contract, {
  actors: [pot],
  operations: {
    stake: (guild, input) =>
      guild.send(messages.stakeIn, input.potId, null, { goods: { gold: input.gold }, reason: 'pot.stake' }) ?? {},
    stir: flow(async (guild, input) => {
      const stirs = [];
      while (stirs.length < input.times) stirs.push(await guild.call(messages.stirOnce, input.potId, null));
      return { stirs };
    }),
    async compare(guild, { ids }) {
      const [pots, names] = [await guild.load(pot, ids.split(',')), await guild.guildNames(ids.split(','))];
      return { pots: Object.fromEntries(pots), guilds: [...names.keys()] };
    },
    write(guild, { puts }) {
      for (const [key, value] of Object.entries(puts))
        if (value === null) guild.remove(notes, key);
        else guild.put(notes, key, value);
      return {};
    },
    bump: withLookup(
      (guild, { key }) => guild.get(notes, key),
      (guild, { key }, count = 0) => guild.put(notes, key, count + 1) ?? {},
    ),
    notes: async (guild, page) => ({ entries: await guild.list(notes, page) }),
  },
  messages: { prize: (guild) => void guild.receive('pot.prize') },
});

let server;
shareServer({ plugins: [plugin] }, (started) => (server = started));
const goldOf = async (...players) => Promise.all(players.map(async (player) => (await walletOf(player)).gold));

test('a named actor holds stakes in escrow over a restart, and its timer pays them out', async () => {
  const [first, last] = [await server.player(), await server.player()];
  const potId = "Dragon's hoard: 100%";
  await first.pot.stake({ potId, gold: 30 });
  await server.clock.advance(HOUR / 2);
  await last.pot.stake({ potId, gold: 5 });
  expect((await server.audit()).problems).toEqual([]);
  await server.restart();
  await server.clock.advance(0.75 * HOUR);
  expect(await first.pot.look({ potId })).toMatchObject({ id: potId, holdings: { gold: 35 }, stakes: { length: 2 } });
  await server.clock.advance(HOUR);
  expect([await goldOf(first, last), (await first.pot.look({ potId })).holdings]).toEqual([[170, 230], {}]);
  expect((await last.guild.ledger()).entries[0]).toMatchObject({ reason: 'pot.prize', reference: potId });
});

test("an operator's change is audited, and a refused message brings its goods back", async () => {
  const player = await server.player();
  await server.operator(contract.operations.close, { potId: 'closed', reason: 'Rigged' });
  expect((await server.operator(admin.listAudit)).items[0]).toMatchObject({
    action: 'pot.close',
    target: 'closed',
    reason: 'Rigged',
  });
  await player.pot.stake({ potId: 'closed', gold: 30 });
  await server.settle();
  expect((await player.guild.ledger()).entries[0]).toMatchObject({ reason: 'returned', amount: 30, balance: 200 });
});

test('goods for a guild that is deleted, or never was, go back to the actor', async () => {
  const [player, leaver, stranger] = [await server.player(), await server.player(), randomUUID()];
  await leaver.pot.stake({ potId: 'orphan', gold: 30 });
  await leave(leaver);
  await server.clock.advance(2 * HOUR);
  await player.pot.tip({ potId: 'orphan', guildId: stranger });
  await server.settle();
  expect(await player.pot.look({ potId: 'orphan' })).toMatchObject({
    holdings: { gold: 30 },
    returns: ['not_found', 'not_found'],
  });
  expect(await server.database.guild.count({ where: { id: stranger } })).toBe(0);
  expect(await codeOf(player.pot.tip({ potId: 'orphan', guildId: 'nobody' }))).toBe('not_found');
  expect(await codeOf(player.pot.tip({ potId: 'empty', guildId: player.guildId }))).toBe('insufficient_holdings');
});

test("an actor may have a guild's id for its name, and a name has bounds", async () => {
  const player = await server.player();
  const { guildId } = player;
  await player.pot.stake({ potId: guildId, gold: 30 });
  await server.settle();
  expect(await player.pot.compare({ ids: `${guildId},unused` })).toEqual({
    pots: { [guildId]: { state: expect.objectContaining({ lastId: guildId }), holdings: { gold: 30 } } },
    guilds: [guildId],
  });
  expect([await goldOf(player), await player.pot.notes()]).toEqual([[170], { entries: [] }]);
  for (const potId of ['', 'x'.repeat(129), 'a\0b'])
    expect(await codeOf(player.pot.stake({ potId, gold: 1 }))).toBe('invalid_input');
});

test("a repeated request repeats nothing in a shared actor, and one guild's keys are not another's", async () => {
  const [player, other, options] = [await server.player(), await server.player(), { idempotencyKey: 'same' }];
  const stir = async (who) => (await who.pot.stir({ potId: 'soup', times: 2 }, options)).stirs;
  expect([await stir(player), await stir(player), await stir(other)]).toEqual([
    [1, 2],
    [1, 2],
    [3, 4],
  ]);

  await player.pot.stake({ potId: 'soup', gold: 10 });
  await server.settle();
  const tip = () => player.pot.tip({ potId: 'soup', guildId: other.guildId }, { idempotencyKey: 'tip' });
  await Promise.all([tip(), tip(), tip()]);
  await server.settle();
  expect(await goldOf(other)).toEqual([201]);
});

test('a collection is paged by the bytes of its keys, is private to its guild, and is exported and erased', async () => {
  const [player, other] = [await server.player(), await server.player()];
  const keys = async (page?) => (await player.pot.notes(page)).entries.map(({ key }) => key);
  await player.pot.write({ puts: { b: 1, é: 2, Z: 3, 'a b': 4, gone: 5 } });
  await player.pot.write({ puts: { gone: null, never: null, b: 6 } });
  expect([await keys(), await keys({ after: 'Z', limit: 2 })]).toEqual([
    ['Z', 'a b', 'b', 'é'],
    ['a b', 'b'],
  ]);
  expect((await other.pot.notes()).entries).toEqual([]);
  expect(await codeOf(player.pot.write({ puts: { ['x'.repeat(257)]: 1 } }))).toBe('invalid_input');

  await player.pot.write({ puts: Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`n${n}`, n])) });
  expect((await exportOf(player)).collections).toHaveLength(304);
  const { guildId: ownerId } = player;
  await leave(player);
  expect(await server.database.collectionEntry.count({ where: { ownerId } })).toBe(0);
});

test("a collection's order does not follow the database's language", async () => {
  const collations = await server.database.$queryRaw`
    SELECT collation_name::text FROM information_schema.columns
    WHERE table_name = 'collection_entries' AND column_name = 'key'`;
  expect(collations).toEqual([{ collation_name: 'C' }]);
});

test('a lookup sees all that its actor did before, so no update is lost', async () => {
  const player = await server.player();
  await Promise.all(Array.from({ length: 20 }, () => player.pot.bump({ key: 'count' })));
  expect((await player.pot.notes()).entries).toEqual([{ key: 'count', value: 20 }]);
});
