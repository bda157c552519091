import { alliances, alliancesContract, chat, chatContract, mail, mailContract, shop } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { codeOf, exportOf, fight, shareServer } from '../support/plugins.js';
import { byText } from '../support/order.js';

let server;
shareServer({ plugins: [shop, mail, alliances, chat] }, (started) => (server = started));
const { mailEveryone, mailPlayer } = mailContract.operations;
const reason = 'A ticket';

async function timelineOf({ guildId }, input) {
  const entries = [];
  for (let cursor, page; page?.next !== null; cursor = page.next) {
    page = await server.operator(admin.listTimeline, { guildId, cursor, ...input });
    entries.push(...page.items);
  }
  return entries;
}

test('a timeline merges all that happened, and pages of any size lose and repeat nothing', async () => {
  const player = await server.player();
  const { guildId } = player;
  const battle = await fight(player);
  await player.roster.teach({ vesselId: 'pell', perkId: 'keen-eyed' });
  await server.operator(admin.revoke, { guildId, goods: { gems: 70 }, shortfall: 'debt', reason });
  await server.operator(admin.grant, { guildId, goods: { gems: 20, 'item:whetstone': 1 }, reason });
  await server.operator(mailPlayer, { guildId, subject: 'Sorry', body: '', attachments: { gold: 1 }, reason });

  const all = await timelineOf(player, { limit: 200 });
  for (const limit of [1, 2, 5]) expect(await timelineOf(player, { limit })).toEqual(all);
  expect(all.map(({ at }) => at)).toEqual(
    all
      .map(({ at }) => at)
      .sort(byText)
      .reverse(),
  );
  expect(all).toEqual(
    expect.arrayContaining(
      [
        { kind: 'battles', title: 'Won against Training Yard', battleId: battle.id },
        { kind: 'ledger', title: 'operator.grant', goods: { gems: 20, 'item:whetstone': 1 } },
        { kind: 'operators', title: 'grants.revoke', note: reason, operator: expect.any(String) },
        { kind: 'mail', note: 'Sorry', details: { state: 'unread', attachments: { gold: 1 } } },
        { kind: 'founding' },
      ].map((entry) => expect.objectContaining(entry)),
    ),
  );
  const sum = (entries, asset) => entries.reduce((total, { goods }) => total + (goods[asset] ?? 0), 0);
  const { wallet, debts } = await player.guild.get();
  expect([sum(all, 'gold'), sum(all, 'debt:gems')]).toEqual([wallet.gold, debts.gems]);
  expect((await timelineOf(player, { kind: 'debts' })).map(({ goods }) => goods['debt:gems'])).toEqual([-20, 70]);
  expect(await timelineOf(player, { kind: 'mail' })).toEqual(all.filter(({ kind }) => kind === 'mail'));

  const cursors = ['x', '[]', '{"ledger":"a"}', '{"battles":1}', '{"founding":{}}'].map((text) => btoa(text));
  for (const input of [{ kind: 'constructor' }, ...cursors.map((cursor) => ({ cursor }))])
    expect(await codeOf(server.operator(admin.listTimeline, { guildId, ...input }))).toBe('invalid_input');
});

test('an export holds the mail to everyone since the guild was founded, and none to others', async () => {
  const send = (operation, subject, to = {}) => server.operator(operation, { subject, body: '', reason, ...to });
  await send(mailEveryone, 'Before');
  await server.clock.advance(1000);
  const [player, other] = [await server.player(), await server.player()];
  await send(mailEveryone, 'To all');
  await send(mailPlayer, 'Mine', { guildId: player.guildId });
  await send(mailPlayer, 'Theirs', { guildId: other.guildId });
  expect((await exportOf(player)).mail).toMatchObject([
    { subject: 'To all', toEveryone: true },
    { subject: 'Mine', toEveryone: false },
  ]);
});

test('operators still find an alliance that has ended and read its chat, and players do not', async () => {
  const { findAlliances, inspectAlliance, renameAlliance } = alliancesContract.operations;
  const player = await server.player({ goods: { gold: 5000 } });
  const { id: allianceId } = await player.alliances.create({ name: 'Last Élite' });
  await player.channels.post({ channelId: `alliance:${allianceId}`, text: 'Farewell' });
  await player.alliances.leave({ allianceId });
  const found = async (input) => (await server.operator(findAlliances, input)).items.map(({ id }) => id);
  for (const search of ['', 'ELITE', 'élite', allianceId.slice(0, 8)])
    expect(await found({ search, ended: true })).toEqual([allianceId]);
  expect(await found({ search: allianceId.slice(0, 3), ended: true })).toEqual([]);
  expect([await found({ search: 'Elite' }), await found({ search: '%', ended: true })]).toEqual([[], []]);
  expect(await server.operator(inspectAlliance, { allianceId })).toMatchObject({ name: 'Last Élite', hasEnded: true });
  expect((await server.operator(chatContract.operations.inspectChat, { allianceId })).items).toMatchObject([
    { text: 'Farewell' },
  ]);
  for (const call of [
    player.alliances.get({ allianceId }),
    server.operator(renameAlliance, { allianceId, name: 'Back', reason }),
    server.operator(inspectAlliance, { allianceId: player.guildId }),
    server.operator(inspectAlliance, { allianceId: crypto.randomUUID() }),
  ].map(codeOf))
    expect(await call).toBe('not_found');
});
