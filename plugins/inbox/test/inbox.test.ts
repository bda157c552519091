import { defineContract, z } from 'guildhall/contract';
import { alliances, arena, definePlugin, friends, inbox, inboxContract } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { starterWithSettings } from '../../../test/support/operator.js';
import { codeOf, exportOf, fight, leave, players, post, pushesTo, shareServer } from '../../../test/support/plugins.js';
import { attack, weakDefender } from '../../arena/test/support.js';

const herald = definePlugin(
  defineContract({ name: 'herald', operations: { cry: post('cries', { count: z.int(), text: z.string() }) } }),
  {
    operations: {
      cry(guild, { count, text }) {
        for (let sent = 0; sent < count; sent++)
          guild.send(inboxContract.messages.add, guild.id, { kind: 'herald.cried', details: { text } });
        return {};
      },
    },
  },
);

let server;
const content = starterWithSettings('inbox: { maxEntries: 5 }');
shareServer({ content, plugins: [arena, alliances, friends, inbox, herald] }, (started) => (server = started));

const inboxOf = async (player, input?) => (await server.settle(), player.inbox.list(input));
const told = async (player) => (await inboxOf(player)).entries.map(({ kind, guildId }) => [kind, guildId]).toReversed();

test("a plugin's entries are pushed, paged, counted, bounded, exported and erased", async () => {
  const player = await server.player();
  expect(await inboxOf(player)).toEqual({ entries: [], unread: 0, next: null });
  const pushes = await pushesTo(player, 'inbox.added');
  await player.herald.cry({ count: 12, text: 'Hear ye' });
  await expect.poll(() => pushes.map(({ unread }) => unread)).toEqual([1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5]);
  const ids = ({ entries }) => entries.map(({ id }) => id);
  const first = await inboxOf(player, { limit: 3 });
  expect(first.entries[0]).toEqual({ ...pushes[11].entry, guildName: null, isRead: false });
  const second = await inboxOf(player, { before: first.next });
  expect([ids(first), ids(second), second.next]).toEqual([[12, 11, 10], [9, 8], null]);

  expect(await player.inbox.markRead({ id: 10 })).toEqual({ unread: 2 });
  expect(await player.inbox.markRead({ id: 3 })).toEqual({ unread: 2 });
  expect(await codeOf(player.inbox.markRead({ id: 13 }))).toBe('not_found');
  expect((await inboxOf(player)).entries.map(({ isRead }) => isRead)).toEqual([false, false, true, true, true]);
  expect(await codeOf(player.herald.cry({ count: 1, text: 'a'.repeat(2000) }))).not.toBe('accepted');

  expect(JSON.stringify(await exportOf(player)).match(/Hear ye/g)).toHaveLength(5);
  await leave(player);
  expect(await server.database.collectionEntry.count({ where: { ownerId: player.guildId } })).toBe(0);
});

test('an offline defender finds each attack, in the inbox and in the list of both sides', async () => {
  const [attacker, defender] = [await server.player(), await weakDefender(server)];
  const [first, own, second] = [
    await attack(attacker, defender),
    await fight(defender),
    await attack(attacker, defender),
  ];
  const { name: guildName } = await attacker.guild.get();
  expect((await inboxOf(defender)).entries).toMatchObject(
    [second, first].map(({ id, ratingChange }) => ({
      kind: 'arena.defended',
      guildId: attacker.guildId,
      guildName,
      battleId: id,
      details: { result: 'loss', ratingChange: -ratingChange },
    })),
  );
  async function listed(input) {
    const ids = [];
    for await (const { id } of defender.items('battles.list', input)) ids.push(id);
    return ids;
  }
  expect(await listed({})).toEqual([own.id]);
  expect(await listed({ side: 'both', limit: 1 })).toEqual([second.id, own.id, first.id]);
  await leave(attacker);
  expect((await inboxOf(defender)).entries).toMatchObject([{ guildName: null }, { guildName: null }]);
});

test('what others do in an alliance is told, and what a guild does itself is not', async () => {
  const [leader, applicant] = await players(server, 2);
  const { id: allianceId } = await leader.alliances.create({ name: 'Night Post', open: false });
  const { guildId } = applicant;
  await leader.alliances.invite({ allianceId, guildId });
  await applicant.alliances.join({ allianceId });
  await applicant.alliances.leave({ allianceId });
  await applicant.alliances.join({ allianceId });
  await leader.alliances.invite({ allianceId, guildId });
  await leader.alliances.kick({ allianceId, guildId });
  expect(await told(applicant)).toEqual(
    ['invited', 'admitted', 'kicked'].map((what) => [`alliance.${what}`, leader.guildId]),
  );
  expect(await told(leader)).toEqual([]);
});

test('friends and a forced name are told, and a blocked guild leaves no entry', async () => {
  const [player, friend, pest] = await players(server, 3);
  const { guildId } = player;
  await player.blocks.add({ guildId: pest.guildId });
  for (const other of [pest, friend]) await other.friends.request({ guildId });
  await server.settle();
  await player.friends.accept({ guildId: friend.guildId });
  await friend.outcome((await friend.friends.battle({ guildId })).id);
  await server.settle();
  await player.guild.rename({ name: 'Chosen' });
  await server.operator(admin.renamePlayer, { guildId, reason: 'Rude' });
  expect(await told(player)).toEqual([
    ['friends.requested', friend.guildId],
    ['friends.defended', friend.guildId],
    ['guild.nameForced', null],
  ]);
  expect(await told(friend)).toEqual([['friends.accepted', guildId]]);
});
