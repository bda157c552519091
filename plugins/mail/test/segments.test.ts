import { audiences, audiencesContract, mail, mailContract } from 'guildhall/server';
import { expect, test } from 'vitest';
import { starterWith } from '../../../test/support/operator.js';
import { codeOf, DAY, leave, pushesTo, revoke, SECOND, shareServer } from '../../../test/support/plugins.js';

const { mailSegment, listMailings } = mailContract.operations;
const content = starterWith({ 'segments/rich.yaml': '{ id: rich, requires: holdings.gems >= 1000 }' });
let server;
shareServer({ content, plugins: [audiences, mail] }, (started) => (server = started));

const rich = () => server.player({ goods: { gems: 1000 } });
const send = (subject, more = {}) =>
  server.operator(mailSegment, { segmentId: 'rich', subject, reason: 'A test', ...more });
const subjectsOf = async (player) => (await player.mail.list()).mail.map(({ subject }) => subject);
const sizes = () => server.operator(audiencesContract.operations.sizes, {});
const sizeOfRich = async () => (await sizes()).segments.find(({ id }) => id === 'rich');
const exactly = (value) => ({ value, low: value, high: value });

test('mail reaches those who are in the segment at its delivery, and stays with them', async () => {
  const [absent, poor, gone] = [await rich(), await server.player(), await rich()];
  await leave(gone);
  await server.clock.jump(8 * DAY);
  const member = await rich();
  expect(await sizeOfRich()).toEqual({ id: 'rich', guilds: exactly(2), active: exactly(1) });

  const pushes = await pushesTo(member, 'mail.received');
  await send('Thanks', { attachments: { gold: 7 } });
  await server.clock.jump(1);
  const late = await rich();
  await server.clock.advance(5 * SECOND);
  await revoke(server, member, { gems: 1000 });
  await server.give(poor, { gems: 1000 });
  expect(await Promise.all([member, absent, poor, late].map(subjectsOf))).toEqual([['Thanks'], ['Thanks'], [], []]);
  expect((await member.mail.claim({ id: (await member.mail.list()).mail[0].id })).rewards).toEqual({ gold: 7 });
  await expect.poll(() => pushes).toHaveLength(1);
  expect((await server.operator(listMailings, {})).items).toMatchObject([
    { segmentId: 'rich', recipients: 2, progress: 1 },
  ]);

  for (const wrong of [{ segmentId: 'nobody' }, { attachments: { dust: 1 } }])
    expect(await codeOf(send('Wrong', wrong))).toBe('not_found');
});

test('a letter that expires before its delivery has no recipients', async () => {
  const expired = JSON.stringify({ subject: 'Brief', body: '', expiresAt: new Date(server.clock.now) });
  await server.database.$executeRaw`
    INSERT INTO mailings (segment_id, requires, letter, operator, sent_at)
    VALUES ('everyone', 'true', ${expired}::jsonb, 'admin', ${new Date(server.clock.now)})`;
  await server.clock.jump(5 * SECOND);
  expect((await server.operator(listMailings, {})).items[0]).toMatchObject({
    subject: 'Brief',
    recipients: 0,
    progress: 1,
  });
});

test('a large segment is estimated, and each of its guilds gets one copy through a restart', async () => {
  const { database } = server;
  const models = [await rich(), await server.player()].map(({ guildId }) => guildId);
  const before = (await sizeOfRich()).guilds.value;
  // The ids are random, and the same in each run.
  await database.$executeRaw`
    INSERT INTO guilds (id, name, slug, document)
    SELECT overlay(overlay(md5(n::text) placing '4' from 13) placing '8' from 17)::uuid, name, 'copy', document
    FROM generate_series(1, 3000) n JOIN guilds ON id = (${models}::uuid[])[1 + sign(n % 3)::int]`;
  const { isExact, sampled, everyone, segments } = await sizes();
  expect({ isExact, sampled }).toEqual({ isExact: false, sampled: 2000 });
  for (const [{ low, high }, truth] of [
    [everyone.guilds, 3006],
    [segments.find(({ id }) => id === 'rich').guilds, before + 1000],
  ])
    expect([low < truth, truth < high, high - low < truth / 5]).toEqual([true, true, true]);

  await send('Many');
  const delivery = server.clock.jump(5 * SECOND).catch(() => {});
  await expect.poll(() => database.mail.count({ where: { subject: 'Many' } }), { interval: 5 }).toBeGreaterThan(0);
  await server.restart();
  await delivery;
  await server.clock.advance(5 * SECOND);
  const [counts] = await server.database.$queryRaw`
    SELECT count(*)::int AS copies, count(DISTINCT guild_id)::int AS guilds FROM mail WHERE subject = 'Many'`;
  expect(counts).toEqual({ copies: before + 1000, guilds: before + 1000 });
  expect((await server.operator(listMailings, { limit: 1 })).items[0].recipients).toBe(before + 1000);
  await server.database.guild.deleteMany({ where: { slug: 'copy' } });
});
