import { defineContract, goods, nothing, z } from 'guildhall/contract';
import { defineActor, defineConfig, definePlugin, Problem, standardPlugins } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { leave, MINUTE, outcomes, post, pushesTo, refusalOf, shareServer } from '../support/plugins.js';

const contract = defineContract({
  name: 'pawn',
  operations: {
    revoke: post('pawn/revoke', { goods }),
    restore: post('pawn/restore', { goods }),
    offer: post('pawn/offer', { goods }),
    lend: post('pawn/lend', { goods, to: z.string() }),
    reserve: post('pawn/reserve', { vesselIds: z.array(z.string()) }),
  },
  messages: { offered: { to: 'broker', input: nothing }, lent: { to: 'guild', input: nothing } },
});

const broker = defineActor(contract, {
  kind: 'broker',
  state: z.object({}),
  messages: {
    offered() {
      throw new Problem('not_offered', 'No.');
    },
  },
});

const pawn = definePlugin(contract, {
  state: z.object({ vesselIds: z.array(z.string()).default([]) }),
  actors: [broker],
  operations: {
    revoke: (guild, { goods }) => guild.revoke(goods, 'pawn'),
    restore: (guild, { goods }) => (guild.restore(goods, 'pawn'), {}),
    // The goods are on their way while the debt arises.
    offer(guild, { goods }) {
      guild.send(contract.messages.offered, 'one', {}, { goods, reason: 'pawn' });
      return guild.revoke(goods, 'pawn');
    },
    lend: (guild, { goods, to }) => (guild.send(contract.messages.lent, to, {}, { goods, reason: 'pawn' }), {}),
    reserve: (guild, input) => (guild.set(input), {}),
  },
  messages: {
    lent(guild) {
      guild.give(guild.senderId, { gold: guild.receive('pawn').gold - 10 }, 'pawn');
    },
  },
  reservations: ({ state }) => [{ vesselIds: state.vesselIds, reason: 'pawned' }],
  listeners: { 'guild.renamed': (guild) => void guild.grant({ gems: 3 }, 'pawn') },
});

let server;
shareServer(defineConfig({ plugins: [...standardPlugins, pawn] }), (started) => (server = started));

const asOperator = (operation) => (player, input) =>
  server.operator(operation, { guildId: player.guildId, reason: 'A test', ...input });
const [grant, revoke, forgive] = [admin.grant, admin.revoke, admin.forgive].map(asOperator);

/** What it holds, less what it owes. It is never both. */
async function balanceOf(player, asset = 'gems') {
  const { wallet, debts } = await player.guild.get();
  expect(Math.min(wallet[asset], debts[asset] ?? 0)).toBe(0);
  return wallet[asset] - (debts[asset] ?? 0);
}

async function owing(amount, asset = 'gems') {
  const player = await server.player();
  await player.pawn.revoke({ goods: { [asset]: (await balanceOf(player, asset)) + amount } });
  return player;
}

test("an operator's revocation takes nothing, what is there, or that with a debt", async () => {
  const player = await owing(0);
  const take = (shortfall) => revoke(player, { goods: { gems: 500 }, shortfall });
  await server.give(player, { gems: 490 });
  expect(await refusalOf(take())).toBe('409 insufficient_holdings');
  expect(await take('waive')).toMatchObject({ taken: { gems: 490 } });
  expect(await balanceOf(player)).toBe(0);
  await server.give(player, { gems: 490 });
  expect(await take('debt')).toMatchObject({ taken: { gems: 490 }, debts: { gems: 10 } });
  for (const shortfall of ['waive', 'debt'])
    expect(await refusalOf(revoke(player, { goods: { gmes: 1 }, shortfall }))).toBe('404 not_found');
});

test('income settles a debt with ledger rows, and the client is told', async () => {
  const player = await owing(10);
  const pushes = await pushesTo(player, 'debt.settled');
  expect((await player.guild.rename({ name: 'The Debtors' })).debts).toEqual({ gems: 7 });
  expect((await grant(player, { goods: { gems: 9 } })).holdings.gems).toBe(2);
  const { entries } = await player.guild.ledger({ limit: 3 });
  expect(entries.toReversed()).toMatchObject([
    { asset: 'gems', amount: 9, balance: 9, reason: 'operator.grant' },
    { asset: 'gems', amount: -7, balance: 2, reason: 'debt.settled' },
    { asset: 'debt:gems', amount: -7, balance: 0, reason: 'debt.settled' },
  ]);
  await expect.poll(() => pushes).toEqual([{ goods: { gems: 3 } }, { goods: { gems: 7 } }]);
});

test('goods that come back settle a debt, and a handler can still pass on what it receives', async () => {
  const [lender, debtor] = [await owing(0, 'gold'), await owing(50, 'gold')];
  await server.give(lender, { gold: 200 });
  await lender.pawn.lend({ goods: { gold: 100 }, to: debtor.guildId });
  await server.settle();
  expect(await balanceOf(debtor, 'gold')).toBe(-40);
  expect(await lender.pawn.offer({ goods: { gold: 150 } })).toEqual({ taken: { gold: 40 }, owed: { gold: 110 } });
  await server.settle();
  expect(await balanceOf(lender, 'gold')).toBe(40);
});

test('energy refills into its debt first, and then up to its cap', async () => {
  const player = await owing(5, 'energy');
  await server.clock.jump(7 * MINUTE);
  expect(await balanceOf(player, 'energy')).toBe(-2);
  expect(await player.pawn.revoke({ goods: { energy: 1 } })).toEqual({ taken: {}, owed: { energy: 1 } });
  expect(await forgive(player, { goods: { energy: 1 } })).toEqual({ forgiven: { energy: 1 }, debts: { energy: 2 } });
  await server.clock.jump(10 * MINUTE);
  expect(await balanceOf(player, 'energy')).toBe(3);
  expect(await refusalOf(player.pawn.offer({ goods: { energy: 4 } }))).toBe('409 insufficient_holdings');
  await player.pawn.revoke({ goods: { energy: 100 } });
  await server.clock.jump(1000 * MINUTE);
  expect(await balanceOf(player, 'energy')).toBe(60);
});

test('a worn copy comes off, and the next copy settles what was missing', async () => {
  const player = await server.player();
  const [{ relicId, count }] = (await player.guild.get()).relics.filter(({ equipped }) => equipped > 0);
  const asset = `relic:${relicId}`;
  await player.pawn.revoke({ goods: { [asset]: count + 1 } });
  await server.give(player, { [asset]: 3 });
  const { relics, debts } = await player.guild.get();
  expect([relics.find((relic) => relic.relicId === relicId), debts]).toMatchObject([{ count: 2, equipped: 0 }, {}]);
  expect(debts).toEqual({});
});

test('a vessel leaves every lineup, but the last one stays until another comes', async () => {
  const player = await server.player();
  const { roster, lineup } = await player.guild.get();
  const [first, ...others] = roster.map(({ vesselId }) => vesselId);
  await player.roster.setLineup({ lineup: [{ ...lineup[0], vesselId: first }] });
  await player.pawn.revoke({ goods: { [`vessel:${first}`]: 1 } });
  expect((await player.guild.get()).lineup).toMatchObject([{ vesselId: others[0] }]);

  const last = `vessel:${others.at(-1)}`;
  const all = Object.fromEntries(others.map((id) => [`vessel:${id}`, 1]));
  expect((await player.pawn.revoke({ goods: all })).owed).toEqual({ [last]: 1 });
  await player.pawn.restore({ goods: { [`vessel:${first}`]: 1 } });
  const after = await player.guild.get();
  expect(after).toMatchObject({ roster: [{ vesselId: first }], lineup: [{ vesselId: first }] });
  expect(after.debts).toEqual({});
});

test('a vessel that is away goes when it is back, unless it was restored meanwhile', async () => {
  const player = await server.player();
  const before = (await player.guild.get()).roster.map(({ vesselId }) => vesselId);
  const [lost, kept] = before;
  await player.pawn.reserve({ vesselIds: [lost, kept] });
  expect((await player.pawn.revoke({ goods: { [`vessel:${lost}`]: 1, [`vessel:${kept}`]: 1 } })).taken).toEqual({});
  await player.pawn.restore({ goods: { [`vessel:${kept}`]: 1 } });
  await player.pawn.reserve({ vesselIds: [] });
  const { roster, debts, spares } = await player.guild.get();
  expect([roster.map(({ vesselId }) => vesselId), debts, spares]).toEqual([before.slice(1), {}, {}]);
});

test('a guild whose leader is taken is led by another', async () => {
  const player = await server.player();
  const leader = { [`guildmaster:${(await player.guild.get()).guildmasterId}`]: 1 };
  expect(await refusalOf(revoke(player, { goods: leader }))).toBe('409 insufficient_holdings');
  await player.pawn.revoke({ goods: leader });
  await server.give(player, { 'guildmaster:seer-vashti': 1 });
  expect(await player.guild.get()).toMatchObject({ guildmasterId: 'seer-vashti', guildmasterIds: ['seer-vashti'] });
});

test('an operator forgives no more than is owed, and a deletion ends the rest', async () => {
  const player = await owing(10);
  await player.pawn.revoke({ goods: { 'item:whetstone': 3 } });
  expect(await forgive(player, { goods: { gems: 99 } })).toEqual({
    forgiven: { gems: 10 },
    debts: { 'item:whetstone': 2 },
  });
  expect(await refusalOf(forgive(player, { goods: { gems: 1 } }))).toBe('404 not_found');
  expect(await balanceOf(player)).toBe(0);
  await leave(player);
  expect((await server.audit()).problems).toEqual([]);
});

test('the audit finds a debt that the ledger does not show', async () => {
  const { guildId } = await owing(10);
  const setDebt = (gems) => server.database.$executeRaw`
    UPDATE guilds SET document = jsonb_set(document, '{debts,gems}', to_jsonb(${gems}::int)) WHERE id = ${guildId}::uuid`;
  await setDebt(9);
  expect((await server.audit()).problems).toMatchObject([{ message: 'holds 9 of debt:gems, but its ledger says 10' }]);
  await setDebt(10);
});

test('a unique reference pays one guild of the game, even if that one is deleted', async () => {
  const guilds = [await owing(0), await owing(0), await owing(0)];
  const order = { goods: { gems: 500 }, reference: 'order-1', unique: true };
  expect(await outcomes(guilds.map((guild) => grant(guild, order)))).toEqual({ accepted: 1, already_claimed: 2 });
  const balances = await Promise.all(guilds.map((guild) => balanceOf(guild)));
  expect(balances.toSorted((a, b) => a - b)).toEqual([0, 0, 500]);
  const [paid, other] = [500, 0].map((balance) => guilds[balances.indexOf(balance)]);
  expect(await grant(paid, order)).toMatchObject({ repeated: true });
  await leave(paid);
  expect(await refusalOf(grant(other, { ...order, unique: false }))).toBe('409 already_claimed');
  expect(await refusalOf(grant(other, { ...order, reference: undefined }))).toBe('400 invalid_input');
});

test('an earlier grant becomes unique when it is repeated as such', async () => {
  const [first, second, order] = [await owing(0), await owing(0), { goods: { gems: 5 }, reference: 'order-2' }];
  await grant(first, order);
  expect(await grant(first, { ...order, unique: true })).toMatchObject({ repeated: true, holdings: { gems: 5 } });
  expect(await refusalOf(grant(second, order))).toBe('409 already_claimed');
});
