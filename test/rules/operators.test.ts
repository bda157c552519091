// What support staff rely on: search, the audit log, ledgers, and refusals of what cannot be meant.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { deadline, defineContract, done, reason, z } from 'guildhall/contract';
import { alliancesContract, definePlugin, flow, mailContract, standardPlugins } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { codeOf, DAY, players, shareServer } from '../support/plugins.js';
import { byText } from '../support/order.js';

const plan = {
  summary: 'Plan sales',
  method: 'POST',
  input: z.strictObject({ sales: z.array(z.object({ endsAt: deadline.describe('The end.').optional() })), reason }),
  output: done,
};
const sales = defineContract({
  name: 'sales',
  operations: {
    plan: { ...plan, path: '/v1/admin/sales', role: 'support' },
    planLater: { ...plan, path: '/v1/sales' },
  },
});
const salesPlugin = definePlugin(sales, { operations: { plan: () => ({}), planLater: flow(async () => ({})) } });

let server;
shareServer({ plugins: [...standardPlugins, salesPlugin] }, (started) => (server = started));

const { mailPlayer, mailEveryone } = mailContract.operations;
const ask = (operation, input) => server.operator(operation, { reason: 'a test', ...input });
const inDays = (days) => new Date(server.clock.now + days * DAY).toISOString();
const rename = ({ guildId }, name) => ask(admin.renamePlayer, { guildId, name });
const auditOf = async (filter) => (await server.operator(admin.listAudit, filter)).items;

async function find(search, operation = admin.searchPlayers, limit = 50) {
  const names = [];
  for (let page = { next: undefined }; page.next !== null; names.push(...page.items.map(({ name }) => name))) {
    page = await server.operator(operation, { search, limit, cursor: page.next });
  }
  return names;
}

test('search finds guilds and alliances by any word, without accents, and by the short id', async () => {
  const names = ['Iron Wolves', 'Élodie', '[EU]NightOwls77', 'Søren Weiß', '鉄の狼団', 'Ёжики Тумана'];
  const guilds = await Promise.all(names.map(() => server.player({ goods: { gold: 1000 } })));
  const searches = [
    [' WOLV', 'iron  wo'],
    ['elodie', 'E\u0301lo'],
    ['[eu', 'night', 'owls', '77'],
    ['soren', 'weiss'],
    ['狼'],
    ['ежик', 'ТУМ'],
  ];
  for (const [place, name] of names.entries()) {
    await rename(guilds[place], name);
    const { id } = await guilds[place].alliances.create({ name });
    for (const [operation, ownId] of [
      [admin.searchPlayers, guilds[place].guildId],
      [alliancesContract.operations.findAlliances, id],
    ]) {
      for (const search of [...searches[place], ownId, ownId.slice(0, 8).toUpperCase(), ownId.slice(0, 13)]) {
        // A default name may hold "77" too.
        const found = (await find(search, operation)).filter((one) => !one.startsWith('Guild '));
        expect([search, found]).toEqual([search, [name]]);
      }
    }
  }
  expect([await find('olves'), await find('%'), await find('\u0301')]).toEqual([[], [], []]);

  await rename(guilds[0], 'Wolves of Ash');
  expect([await find('iron'), await find('wolves'), await find('ash')]).toEqual([
    [],
    ['Wolves of Ash'],
    ['Wolves of Ash'],
  ]);
  const { name } = await rename(guilds[0], undefined);
  expect(await find('wolves')).toEqual([]);
  for (const search of [name, name.slice(6), name.slice(6, 12)]) expect(await find(search)).toEqual([name]);
  expect(await find('gui')).toContain(name);
  await ask(admin.deletePlayer, { guildId: guilds[1].guildId });
  expect([await find('elodie'), await find(guilds[1].guildId.slice(0, 8))]).toEqual([[], []]);
  expect(await server.database.nameWords.count({ where: { ownerId: guilds[1].guildId } })).toBe(0);
});

test('pages of any size list each match once, also from names that were stored before an upgrade', async () => {
  const word = fc.constantFrom('qa', 'qab', 'qb', 'xq', 'xqa');
  const drawn = fc.sample(fc.array(word, { minLength: 2, maxLength: 4 }), { seed: 17, numRuns: 14 });
  const names = [...new Map(drawn.map((words) => [words.join(''), words.join(' ')])).values()];
  const guilds = await players(server, names.length);
  await Promise.all(names.map((name, place) => rename(guilds[place], name)));
  await server.database.nameWords.deleteMany({
    where: { ownerId: { in: guilds.slice(7).map(({ guildId }) => guildId) } },
  });
  await server.database.name.updateMany({ data: { writtenKey: null, capitalsKey: null } });
  for (const [search, limit] of [
    ['q', 1],
    ['qa', 2],
    ['qa q', 3],
    ['xq', 50],
  ]) {
    const expected = names.filter((name) => ` ${name}`.includes(` ${search}`));
    expect(expected).not.toEqual([]);
    expect((await find(search, admin.searchPlayers, limit)).sort(byText)).toEqual(expected.sort(byText));
  }
});

test('every past deadline and every blank reason is refused', async () => {
  const { guildId } = await server.player();
  const changes = [
    (time) => [mailPlayer, { guildId, subject: 'Hello', expiresAt: time }],
    (time) => [mailEveryone, { subject: 'Hello', expiresAt: time }],
    (time) => [admin.createKey, { name: randomUUID(), role: 'viewer', expiresAt: time }],
    (time) => [admin.mute, { guildId, until: time }],
    (time) => [admin.ban, { guildId, until: time }],
    (time) => [sales.operations.plan, { sales: [{}, { endsAt: time }] }],
  ];
  for (const change of changes) {
    await expect(ask(...change(inDays(-0.001)))).rejects.toThrow(/(expiresAt|until|endsAt): must be in the future/);
    const [operation, input] = change(inDays(1));
    for (const blank of [' ', '\t\u200b'])
      await expect(ask(operation, { ...input, reason: blank })).rejects.toThrow('reason: must not be blank');
    await ask(operation, input);
  }
  const player = await server.player();
  const inFlow = (days) => codeOf(player.sales.planLater({ sales: [{ endsAt: inDays(days) }], reason: 'a test' }));
  expect([await inFlow(-1), await inFlow(1)]).toEqual(['invalid_input', 'accepted']);
});

test('the audit log is filtered by a short id, a name or a capital, and has one row for each deed', async () => {
  const player = await server.player();
  const { guildId } = player;
  await rename(player, 'Audited Héron');
  await ask(admin.mute, { guildId, until: inDays(1) });
  await ask(admin.mute, { guildId, until: null });
  const cursors = [];
  for (let page = { next: undefined }; page.next !== null; cursors.push(page.next)) {
    page = await ask(admin.exportPlayer, { guildId, cursor: page.next });
  }
  expect(cursors.length).toBeGreaterThan(1);
  const rows = await auditOf({ target: guildId });
  expect(rows.map(({ action }) => action)).toEqual([
    'players.export',
    'players.unmute',
    'players.mute',
    'players.rename',
  ]);
  expect(rows[1]).toMatchObject({ targetName: 'Audited Héron' });
  expect(rows[1].details).toEqual({});
  for (const target of [guildId.slice(0, 8), guildId.toUpperCase(), 'heron'])
    expect(await auditOf({ target, operator: rows[0].operator.toUpperCase() })).toEqual(rows);
  expect(await auditOf({ target: 'nobody' })).toEqual([]);

  // A cursor from elsewhere does not get past the log.
  const other = await server.player();
  await ask(admin.exportPlayer, { guildId: other.guildId, cursor: cursors[0] });
  expect(await auditOf({ target: other.guildId })).toMatchObject([{ action: 'players.export' }]);
});

test('a ledger says who granted and why, and pages through one asset with its debts', async () => {
  const { guildId } = await server.player();
  await ask(admin.grant, { guildId, goods: { gems: 5, gold: 1 }, reason: 'an outage' });
  const { holdings } = await ask(admin.grant, { guildId, goods: { gems: 2 }, reason: 'a prize' });
  await ask(admin.revoke, { guildId, goods: { gems: holdings.gems + 3 }, shortfall: 'debt', reason: 'a refund' });
  const [{ operator }] = await auditOf({ target: guildId });
  const first = await server.operator(admin.listLedger, { ownerId: guildId, asset: 'gems', limit: 3 });
  expect(first.items).toMatchObject([
    { asset: 'debt:gems', amount: 3, operator, operatorReason: 'a refund' },
    { asset: 'gems', amount: -holdings.gems, operator, operatorReason: 'a refund' },
    { asset: 'gems', amount: 2, operator, operatorReason: 'a prize' },
  ]);
  const second = await server.operator(admin.listLedger, { ownerId: guildId, asset: 'gems', cursor: first.next });
  expect(second).toMatchObject({ next: null });
  expect(second.items[0]).toMatchObject({ amount: 5, operatorReason: 'an outage' });
  const all = await server.operator(admin.listLedger, { ownerId: guildId });
  expect(all.items.at(-1)).toMatchObject({ number: 1, operator: null, operatorReason: null });
});

test('a ban, a mute or a role that another operator has changed meanwhile is not overwritten', async () => {
  const { guildId } = await server.player();
  const { id } = await ask(admin.createOperator, { name: 'ravi', password: 'twelve letters', role: 'support' });
  const until = inDays(2);
  const changes = [
    [admin.ban, { guildId, replaces: 'none' }],
    [admin.mute, { guildId, until, replaces: 'none' }],
    [admin.updateOperator, { id, role: 'viewer', replaces: 'support' }],
  ];
  for (const change of changes)
    expect([await codeOf(ask(...change)), await codeOf(ask(...change))]).toEqual(['accepted', 'version_mismatch']);
  const { ban } = await server.operator(admin.getPlayer, { guildId });
  expect(await codeOf(ask(admin.unban, { guildId, replaces: until }))).toBe('version_mismatch');
  await ask(admin.unban, { guildId, replaces: ban.at });
  await ask(admin.mute, { guildId, until: null, replaces: until });
  expect(await server.operator(admin.getPlayer, { guildId })).toMatchObject({ ban: null, mutedUntil: null });
});

test('a failed battle whose relic the live release lacks is not retried', async () => {
  const player = await server.player();
  const { id } = await player.battles.start({ encounterId: 'training-yard' });
  await player.battles.get({ id, wait: 30 });
  const { battle } = server.database;
  const { input } = await battle.findUnique({ where: { id } });
  await battle.update({
    where: { id },
    data: { status: 'failed', input: input.replace(/"relicId":"[^"]+"/, '"relicId":"old-club"') },
  });
  await expect(ask(admin.retryBattle, { id })).rejects.toMatchObject({
    code: 'retired',
    message: expect.stringContaining('old-club'),
  });
  expect(await battle.count({ where: { guildId: player.guildId } })).toBe(1);
});
