import { randomUUID } from 'node:crypto';
import { defineContract } from 'guildhall/contract';
import * as guildhall from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { allies, directTo, say } from '../../../test/support/chat.js';
import { codeOf, DAY, exportOf, leave, outcomes, players, shareServer } from '../../../test/support/plugins.js';

const { alliances, alliancesContract, chat, chatContract, definePlugin, friends, moderation } = guildhall;
const { listCases, getCase, resolveCase, dismissCase } = guildhall.moderationContract.operations;

const noBananas = definePlugin(defineContract({ name: 'censor' }), {
  wordFilter: () => (text) => Array.from(text.matchAll(/banana/gi), ({ index }) => ({ start: index, end: index + 6 })),
});

let server;
shareServer({ plugins: [alliances, chat, friends, moderation, noBananas] }, (started) => (server = started));

const casesOf = async (accusedId, status?) => (await server.operator(listCases, { accusedId, status })).items;
const read = (caseId) => server.operator(getCase, { caseId });
const reason = 'A report';

test('a plugin replaces the word filter, for messages and for names', async () => {
  const [ann, bob] = await players(server, 2);
  expect((await say(ann, directTo(bob), 'Shit, a banana')).text).toBe('Shit, a ******');
  expect(await codeOf(ann.guild.rename({ name: 'Top Banana' }))).toBe('offensive_text');
});

test('a report keeps a message and its context through a block, a deletion and a rename', async () => {
  const { all, channelId } = await allies(server, 3);
  const [pest, victim, witness] = all;
  const stranger = await server.player();
  await pest.guild.rename({ name: 'The Pest' });
  await say(victim, channelId, 'Good game');
  const { number } = await say(pest, channelId, 'Uninstall');
  await say(witness, channelId, 'Hey');
  await victim.blocks.add({ guildId: pest.guildId });
  const report = (player, more = {}) => codeOf(player.reports.message({ channelId, number, ...more }));
  expect(await report(victim, { category: 'abuse', comment: 'Every day' })).toBe('accepted');
  expect([
    await report(victim),
    await report(stranger),
    await report(pest),
    await report(witness, { number: 9 }),
  ]).toEqual(['already_there', 'forbidden', 'invalid_input', 'not_found']);
  expect(await report(witness)).toBe('accepted');
  await witness.reports.guild({ guildId: pest.guildId });

  const [ofMessage, ofName] = await casesOf(pest.guildId);
  await server.operator(chatContract.operations.deleteMessage, { channelId: ofMessage.channelId, number, reason });
  await server.operator(admin.renamePlayer, { guildId: pest.guildId, reason });
  expect(await read(ofName.id)).toMatchObject({ kind: 'guild', name: 'The Pest', context: [] });
  expect(await read(ofMessage.id)).toMatchObject({
    kind: 'message',
    name: 'The Pest',
    text: 'Uninstall',
    reportCount: 2,
    reports: [{ guildId: victim.guildId, category: 'abuse', comment: 'Every day' }, { guildId: witness.guildId }],
    context: [{ text: 'Good game' }, { text: 'Uninstall' }, { text: 'Hey' }],
  });
});

test('of two operators one closes a case, and a dismissed one stays closed for a week', async () => {
  const { allianceId, name } = await allies(server, 1, { description: 'Buy gold here' });
  const [ann, bob, eve] = await players(server, 3);
  await ann.reports.alliance({ allianceId, category: 'spam' });
  const [{ id: caseId }] = await casesOf(allianceId);
  const close = (operation, id = caseId) => server.operator(operation, { caseId: id, reason });
  expect(await outcomes([close(dismissCase), close(dismissCase)])).toEqual({ accepted: 1, case_closed: 1 });
  expect([await codeOf(close(resolveCase)), await codeOf(close(resolveCase, 999))]).toEqual([
    'case_closed',
    'not_found',
  ]);
  await bob.reports.alliance({ allianceId });
  expect([await casesOf(allianceId), await casesOf(allianceId, 'dismissed')]).toMatchObject([
    [],
    [{ reportCount: 2, reason, closedBy: expect.any(String) }],
  ]);

  await server.clock.jump(8 * DAY);
  await eve.reports.alliance({ allianceId });
  await server.operator(alliancesContract.operations.clearDescription, { allianceId, reason });
  await server.operator(alliancesContract.operations.renameAlliance, { allianceId, name: 'Renamed', reason });
  expect(await eve.alliances.get({ allianceId })).toMatchObject({ name: 'Renamed', description: '' });
  await close(resolveCase, (await casesOf(allianceId))[0].id);
  expect(await casesOf(allianceId, 'resolved')).toMatchObject([{ name, text: 'Buy gold here' }]);
  const log = await server.database.auditEntry.findMany({ where: { target: allianceId }, orderBy: { id: 'asc' } });
  expect(log.map(({ action }) => action)).toEqual([
    'cases.dismiss',
    'alliances.clearDescription',
    'alliances.rename',
    'cases.resolve',
  ]);
});

test('neither one reporter nor a crowd can flood the queue', async () => {
  const { all, channelId } = await allies(server, 13);
  const [target, ...crowd] = all;
  const greedy = await server.player();
  expect(await outcomes(crowd.map(({ guildId }) => greedy.reports.guild({ guildId })))).toEqual({
    accepted: 10,
    rate_limited: 2,
  });
  for (let number = 1; number <= 24; number++) {
    if (number % 5 === 0) await server.clock.jump(10_000);
    await say(target, channelId, `Line ${number}`);
  }
  const reports = crowd.flatMap((player, n) =>
    [n + 1, n + 13].map((number) => player.reports.message({ channelId, number })),
  );
  expect(await outcomes(reports)).toEqual({ accepted: 20, no_room: 4 });
  await say(target, directTo(crowd[0]), 'A threat');
  await crowd[0].reports.message({ channelId: directTo(target), number: 1 });
  const page = (cursor?) => server.operator(listCases, { accusedId: target.guildId, limit: 20, cursor });
  expect(await page((await page()).next)).toMatchObject({ items: [{ text: 'A threat' }], next: null });
  await server.clock.jump(DAY);
  const late = [greedy.reports.guild({ guildId: target.guildId }), greedy.reports.guild({ guildId: randomUUID() })];
  expect(await outcomes(late)).toEqual({ accepted: 1, not_found: 1 });
});

test("a case outlives its reporter without that guild's words, and goes with the accused", async () => {
  const [pest, victim] = await players(server, 2);
  await say(victim, directTo(pest), 'Leave me alone');
  await say(pest, directTo(victim), 'Never');
  await victim.reports.message({ channelId: directTo(pest), number: 2, comment: 'Help' });
  expect(await exportOf(victim)).toMatchObject({
    reports: [{ kind: 'message', comment: 'Help' }],
    moderationCopies: [{ text: 'Leave me alone' }],
  });
  expect(await exportOf(pest)).toMatchObject({ reports: [], moderationCopies: [{ text: 'Never' }] });

  await leave(victim);
  await server.settle();
  const kept = await read((await casesOf(pest.guildId))[0].id);
  expect(kept).toMatchObject({ status: 'open', reportCount: 1, reports: [], context: [{ text: 'Never' }] });
  expect(JSON.stringify(kept)).not.toContain(victim.guildId);
  await leave(pest);
  await server.settle();
  expect(await codeOf(read(kept.id))).toBe('not_found');
  expect(await server.database.$queryRaw`SELECT 1 FROM moderation_context WHERE case_id = ${kept.id}`).toEqual([]);
});
