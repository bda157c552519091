import { randomUUID } from 'node:crypto';
import { chatContract } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { beforeAll, expect, test } from 'vitest';
import { allies, directTo, listen, say, textsIn } from '../../../test/support/chat.js';
import { edit, starterWith } from '../../../test/support/operator.js';
import * as support from '../../../test/support/plugins.js';
import { addYard } from '../../../test/support/yard.js';

const { codeOf, exportOf, fight, HOUR, leave, outcomes, players, repeated, shareServer } = support;
const { deleteMessage, inspectChannel, inspectChat, inspectConversations } = chatContract.operations;

const content = starterWith();
edit(
  content,
  'pack.yaml',
  (text) => `${text.replace(/^(chat|wordFilter):.*\n( .*\n)*/gm, '')}
chat: { conversationsPerHour: 3, worldRequires: holdings.gold > 0 }
wordFilter: { blocked: [дурак] }`,
);

let server, settle;
shareServer({ content }, (started) => (server = started));
beforeAll(async () => void (settle = await addYard(server)));

let homes = 0;
async function intoWorld(...all) {
  let worldId;
  for (const player of all) ({ worldId } = await settle(2 + 3 * (homes % 7), 2 + 3 * Math.floor(homes++ / 7), player));
  return { channelId: `world:${worldId}`, topic: `chat.world:${worldId}` };
}

const unreadOf = async (player) =>
  Object.fromEntries((await player.channels.list()).channels.map(({ kind, unread }) => [kind, unread]));

const mute = ({ guildId }) =>
  server.operator(admin.mute, { guildId, until: new Date(server.clock.now + HOUR).toISOString(), reason: 'Rude' });

test('a direct message reaches both guilds alone, and is unread until it is marked', async () => {
  const [ann, bob, eve] = await players(server, 3);
  const heard = await Promise.all([ann, bob, eve].map((player) => listen(player)));
  const first = await say(ann, directTo(bob), 'Hello');
  expect(first).toMatchObject({ channelId: directTo(bob), number: 1, guildId: ann.guildId, battleId: null });
  expect(await Promise.all(heard.map((take) => take()))).toEqual([
    [{ event: 'chat.direct', ...first }],
    [{ event: 'chat.direct', ...first, channelId: directTo(ann) }],
    [],
  ]);
  await say(ann, directTo(bob), 'Are you there?');
  await say(eve, directTo(bob), 'Psst');
  const listed = [];
  for await (const channel of bob.items('channels.list', { limit: 1 })) listed.push(channel);
  expect(listed).toMatchObject([
    { id: directTo(eve), unread: 1 },
    { id: directTo(ann), unread: 2, lastRead: 0, lastMessage: { text: 'Are you there?' } },
  ]);
  expect(await unreadOf(ann)).toEqual({ direct: 0 });
  expect(await textsIn(eve, directTo(ann))).toEqual([]);

  const mark = (number?) => bob.channels.markRead({ channelId: directTo(ann), number });
  expect([await mark(1), await unreadOf(bob)]).toEqual([{ lastRead: 1 }, { direct: 1 }]);
  expect([await mark(), await mark(1), await codeOf(mark(3))]).toEqual([{ lastRead: 2 }, { lastRead: 2 }, 'not_found']);
  expect((await heard[1]()).at(-1)).toEqual({ event: 'chat.read', channelId: directTo(ann), number: 2 });
  for (const [channelId, code] of [
    [directTo(ann), 'invalid_input'],
    [`direct:${bob.guildId}:${eve.guildId}`, 'invalid_input'],
    [`direct:${randomUUID()}`, 'not_found'],
    [`alliance:${randomUUID()}`, 'not_found'],
    [`world:${randomUUID()}`, 'not_found'],
  ]) {
    expect([await codeOf(say(ann, channelId, 'Hi')), await codeOf(textsIn(ann, channelId))]).toEqual([code, code]);
  }
});

test('messages and new conversations are limited, and a repeated request is written once', async () => {
  const [ann, ...others] = await players(server, 7);
  expect(await outcomes(others.map((other) => say(ann, directTo(other), 'Buy gold')))).toEqual({
    accepted: 3,
    rate_limited: 3,
  });
  const once = () => say(others[0], directTo(others[1]), 'Once', {}, { idempotencyKey: 'k' });
  const [first, second] = await Promise.all([once(), once()]);
  expect([second, await once()]).toEqual([first, first]);
  const burst = repeated(8, (n) => say(others[0], directTo(others[1]), `${n}`));
  expect(await outcomes(burst)).toEqual({ accepted: 4, rate_limited: 4 });
  await server.clock.jump(HOUR);
  expect(await outcomes(others.map((other) => say(ann, directTo(other), 'Again')))).toEqual({ accepted: 6 });
});

test("a world's chat reaches the sockets that have subscribed, which needs a home there", async () => {
  const [ann, bob, idle, stranger] = await players(server, 4);
  const { channelId, topic } = await intoWorld(ann, bob, idle);
  expect((await bob.channels.list()).channels).toMatchObject([{ id: channelId, topic }]);
  const heard = await Promise.all([bob, idle, stranger].map((player) => listen(player)));
  const stop = await bob.subscribe(topic);
  const refused = [stranger.subscribe(topic), say(stranger, channelId, 'Hi'), textsIn(stranger, channelId)];
  expect(await outcomes(refused)).toEqual({ forbidden: 3 });
  const unknown = ['chat.world:x', 'chat.constructor:x', 'shop.world:x', ann.guildId, 'everyone'];
  expect(await outcomes(unknown.map((name) => bob.subscribe(name)))).toEqual({ not_found: 5 });

  const message = await say(ann, channelId, 'To arms');
  expect(await Promise.all(heard.map((take) => take()))).toEqual([[{ event: 'chat.world', ...message }], [], []]);
  await stop();
  await say(ann, channelId, 'Anyone?');
  expect([await heard[0](), await unreadOf(idle)]).toEqual([[], { world: 2 }]);
  await support.revoke(server, idle, { gold: (await support.walletOf(idle)).gold });
  expect(await codeOf(say(idle, channelId, 'Hi'))).toBe('locked');
});

test('what is written is filtered and tidied, in messages, descriptions and roles', async () => {
  const { all, allianceId, channelId } = await allies(server, 1, { description: `Shit\n\n\n\u202eclass` });
  const [ann] = all;
  expect((await ann.alliances.get({ allianceId })).description).toBe('****\n\nclass');
  await ann.alliances.update({ allianceId, description: 'Ты дурак' });
  expect((await ann.alliances.get({ allianceId })).description).toBe('Ты *****');
  const role = (roleId, name) => ann.alliances.putRole({ allianceId, roleId, name, rank: 1, permissions: [] });
  expect(await outcomes([role('a', 'Wanker'), role('wanker', 'A')])).toEqual({ offensive_text: 2 });
  expect(await codeOf(role('a', '\u2800'))).toBe('invalid_input');
  await ann.chat.say({ allianceId, text: `fuck${'\n'.repeat(400)}Scunthorpe` });
  expect(await textsIn(ann, channelId)).toEqual(['****\n\nScunthorpe']);
  const empty = [undefined, '\u200b\u3164\u202e'].map((text) => say(ann, channelId, text));
  expect(await outcomes(empty)).toEqual({ invalid_input: 2 });
});

test('a shared battle can be read by those who can read its message, and by nobody else', async () => {
  const { all, allianceId, channelId } = await allies(server, 2);
  const [[ann, ally], [friend, stranger]] = [all, await players(server, 2)];
  const { id, hash } = await fight(ann);
  const access = (player) => outcomes([player.battles.get({ id }), player.battles.replay({ id })]);
  expect(await access(ally)).toEqual({ not_found: 2 });
  const { number } = await say(ann, channelId, undefined, { battleId: id });
  expect(await ally.battles.get({ id })).toMatchObject({ hash, cost: {}, rewards: { gold: 0 } });
  expect(await ally.battles.replay({ id })).toEqual(await ann.battles.replay({ id }));
  expect(await codeOf(say(ally, directTo(stranger), 'Look', { battleId: id }))).toBe('not_found');
  await say(ann, directTo(friend), 'Look', { battleId: id });
  expect([await access(friend), await access(stranger)]).toEqual([{ accepted: 2 }, { not_found: 2 }]);

  await ann.alliances.kick({ allianceId, guildId: ally.guildId });
  await stranger.alliances.join({ allianceId });
  expect([await access(ally), await access(stranger)]).toEqual([{ not_found: 2 }, { accepted: 2 }]);
  await server.operator(deleteMessage, { channelId, number, reason: 'Spam' });
  expect(await access(stranger)).toEqual({ not_found: 2 });
  const { id: battleId } = await ann.battles.start({ encounterId: 'training-yard', live: true });
  expect(await codeOf(say(ann, channelId, 'Soon', { battleId }))).toBe('no_replay');
});

test('a blocked sender reaches its blocker by no route, and cannot tell', async () => {
  const { all, allianceId, name, channelId } = await allies(server, 3, { description: 'Read this' });
  const [pest, victim, bystander] = all;
  const inWorld = await intoWorld(...all);
  await victim.channels.markRead({ channelId: inWorld.channelId });
  const [toVictim, toBystander] = [await listen(victim, inWorld.topic), await listen(bystander, inWorld.topic)];
  await say(pest, directTo(victim), 'Before');
  await victim.blocks.add({ guildId: pest.guildId });
  await toVictim();
  const { id: battleId } = await fight(pest);
  for (const via of ['rest', 'socket']) {
    if (via === 'socket') await listen(pest);
    for (const id of [channelId, inWorld.channelId, directTo(victim)]) await say(pest, id, via, { battleId }, { via });
    await pest.chat.say({ allianceId, text: `Old ${via}` }, { via });
  }
  expect([await toVictim(), (await toBystander()).length]).toEqual([[], 6]);
  expect(await textsIn(pest, directTo(victim))).toEqual(['Before', 'rest', 'socket']);

  const views = await Promise.all([
    victim.channels.list(),
    victim.chat.list({ allianceId }),
    ...[channelId, inWorld.channelId, directTo(pest)].map((id) => victim.channels.messages({ channelId: id })),
  ]);
  expect(JSON.stringify(views)).not.toContain(pest.guildId);
  expect(await unreadOf(victim)).toEqual({ alliance: 0, world: 0 });
  expect(await codeOf(victim.battles.replay({ id: battleId }))).toBe('not_found');
  const descriptions = async (player) => [
    (await player.alliances.get({ allianceId })).description,
    (await player.alliances.search({ name })).alliances[0].description,
  ];
  expect([await descriptions(victim), await descriptions(bystander)]).toEqual([
    ['', ''],
    ['Read this', 'Read this'],
  ]);
  expect(await codeOf(say(victim, directTo(pest), 'Ha'))).toBe('forbidden');

  await victim.blocks.remove({ guildId: pest.guildId });
  expect([await textsIn(victim, directTo(pest)), (await unreadOf(victim)).direct]).toEqual([['Before'], 1]);
});

test('a muted guild can write nothing that others read', async () => {
  const { all, allianceId, channelId } = await allies(server, 2, { description: 'Old' });
  const [[pest, ally], [loner]] = [all, await players(server, 1)];
  const inWorld = await intoWorld(pest);
  const { id: battleId } = await fight(pest);
  await say(ally, directTo(pest), 'Hello');
  await Promise.all([mute(pest), mute(loner)]);
  const attempts = [
    ...[channelId, inWorld.channelId, directTo(ally), directTo(loner)].map((id) => say(pest, id, 'Hi')),
    say(pest, channelId, undefined, { battleId }),
    pest.chat.say({ allianceId, text: 'Hi' }),
    pest.alliances.update({ allianceId, description: 'Hi' }),
    pest.alliances.putRole({ allianceId, roleId: 'officer', name: 'Hi', rank: 1, permissions: [] }),
    loner.alliances.create({ name: 'Read my name' }),
    pest.guild.rename({ name: 'Read my name' }),
    pest.alliances.invite({ allianceId, guildId: loner.guildId }),
    pest.live.challenge({ opponentId: ally.guildId }),
  ];
  expect(await outcomes(attempts)).toEqual({ muted: 12 });
  await pest.alliances.update({ allianceId, description: 'Old', open: false });
  await server.clock.jump(HOUR);
  expect(await codeOf(say(pest, channelId, 'Sorry'))).toBe('accepted');
});

test('operators read any channel, and a message that they delete is gone for its readers', async () => {
  const { all, allianceId, channelId } = await allies(server, 2);
  const [ann, bob] = all;
  const inWorld = await intoWorld(ann, bob);
  await server.operator(inspectChannel, { channelId });
  for (const id of [channelId, inWorld.channelId, directTo(bob)]) await say(ann, id, 'Oops');
  const heard = await listen(bob, inWorld.topic);
  const { items: conversations } = await server.operator(inspectConversations, { guildId: bob.guildId });
  expect(conversations).toMatchObject([{ guildId: ann.guildId }]);
  for (const [id, known] of [
    [channelId, channelId],
    [inWorld.channelId, inWorld.channelId],
    [conversations[0].channelId, directTo(ann)],
  ]) {
    const [{ number, text }] = (await server.operator(inspectChannel, { channelId: id })).items;
    const remove = () => server.operator(deleteMessage, { channelId: id, number, reason: 'Spam' });
    expect([text, await outcomes([remove(), remove()])]).toEqual(['Oops', { accepted: 1, not_found: 1 }]);
    expect(await heard()).toEqual([{ event: 'chat.deleted', channelId: known, number }]);
    expect(await textsIn(bob, known)).not.toContain('Oops');
  }
  expect(
    await server.database.auditEntry.count({ where: { action: 'channels.deleteMessage', target: ann.guildId } }),
  ).toBe(3);

  await server.restart();
  expect((await say(bob, channelId, 'Farewell')).number).toBe(2);
  for (const member of all) await member.alliances.leave({ allianceId });
  expect((await server.operator(inspectChannel, { channelId })).items).toMatchObject([{ text: 'Farewell' }]);
  expect((await server.operator(inspectChat, { allianceId })).items).toMatchObject([{ allianceId }]);
  expect(await codeOf(server.operator(inspectChannel, { channelId: `world:${randomUUID()}` }))).toBe('not_found');
});

test("a name that an operator takes away leaves the guild's messages", async () => {
  const { all, channelId } = await allies(server, 2);
  const [pest, ally] = all;
  await pest.guild.rename({ name: 'Call this number' });
  for (const id of [channelId, directTo(ally)]) await say(pest, id, 'Hi');
  const { name } = await server.operator(admin.renamePlayer, { guildId: pest.guildId, reason: 'Spam' });
  await server.settle();
  expect((await ally.channels.list()).channels.map(({ lastMessage }) => lastMessage.name)).toEqual([name, name]);
});

test('the SDK subscribes again on a new socket', async () => {
  const [ann, bob] = await players(server, 2);
  const { channelId, topic } = await intoWorld(ann, bob);
  const heard = await listen(bob, topic);
  await server.restart();
  await expect.poll(() => bob.isConnected).toBe(true);
  let tries = 0;
  await expect.poll(async () => (await codeOf(say(ann, channelId, `Back ${tries++}`)), heard())).not.toEqual([]);
});

test("a guild's chat is exported and erased with it, even what is on its way", async () => {
  const { all, allianceId, channelId } = await allies(server, 2);
  const [[ann, bob], [eve]] = [all, await players(server, 1)];
  const inWorld = await intoWorld(ann, bob);
  await say(bob, channelId, 'Stays');
  await say(bob, directTo(ann), 'Secret answer');
  for (const id of [channelId, directTo(bob)]) {
    await say(ann, id, 'Secret');
    await ann.channels.markRead({ channelId: id });
  }
  await bob.channels.markRead({ channelId: directTo(ann) });
  expect(await exportOf(ann)).toMatchObject({
    chat: [{ allianceId, text: 'Secret' }, { text: 'Secret' }],
    chatReadMarks: [{ number: 2 }, { number: 2 }],
    conversations: [{ guildId: bob.guildId }],
  });
  await outcomes([say(ann, inWorld.channelId, 'Secret'), say(ann, directTo(eve), 'Secret'), leave(ann)]);
  await server.settle();
  const mentions = await server.database.$queryRaw`
    SELECT * FROM (SELECT t::text FROM chat t UNION ALL SELECT t::text FROM chat_reads t
      UNION ALL SELECT t::text FROM chat_channels t UNION ALL SELECT t::text FROM chat_conversations t
      UNION ALL SELECT answer FROM receipts WHERE answer LIKE '%Secret%') rows (row)
    WHERE row LIKE ${`%${ann.guildId}%`}`;
  expect([mentions, await textsIn(bob, channelId)]).toEqual([[], ['Stays']]);
  expect((await bob.channels.list()).channels.map(({ kind }) => kind)).toEqual(['alliance', 'world']);
});

test("a guild whose home is removed hears no more of that world's chat", async () => {
  const tiny = await addYard(server, 'type octile\nheight 1\nwidth 1\nmap\n.\n');
  const [{ game: absent, worldId }, late] = [await tiny(), await server.player()];
  await server.clock.jump(60 * HOUR);
  const [topic, ended] = [`chat.world:${worldId}`, []];
  const heard = await listen(absent, topic);
  absent.on('unsubscribed', ({ topic, problem }) => ended.push([topic, problem.code]));
  // Its return is forgotten, so that the full world gives its place away.
  const forgetReturn = () =>
    server.database.$executeRaw`DELETE FROM last_seen WHERE guild_id = ${absent.guildId}::uuid`;
  await expect.poll(forgetReturn, { timeout: 10_000 }).toBe(1);
  await tiny(undefined, undefined, late);
  await expect.poll(() => ended, { timeout: 10_000 }).toEqual([[topic, 'forbidden']]);
  await say(late, `world:${worldId}`, 'Mine now');
  expect(await heard()).toEqual([]);
});
