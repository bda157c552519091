import { randomUUID } from 'node:crypto';
import { defineContract } from 'guildhall/contract';
import { definePlugin, friendsContract, standardPlugins } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { starterWithSettings } from '../../../test/support/operator.js';
import {
  codeOf,
  DAY,
  exportOf,
  fight,
  HOUR,
  jumpInto,
  leave,
  outcomes,
  players,
  pushesTo,
  shareServer,
} from '../../../test/support/plugins.js';

const heard = [];
const listen = (name) => [name, (guild, data) => void heard.push([guild.id, name, data])];
const ear = definePlugin(defineContract({ name: 'ear' }), {
  uses: [friendsContract],
  listeners: Object.fromEntries(
    ['battle.started', 'battle.settled', 'friends.added', 'friends.battled', 'friends.blockChanged'].map(listen),
  ),
});
const eventsOf = ({ guildId }) => heard.filter(([id]) => id === guildId).map(([, ...event]) => event);

let server;
const content = starterWithSettings('friends: { maxFriends: 3, requestsPerDay: 5, maxBlocks: 2 }');
shareServer({ content, plugins: [...standardPlugins, ear] }, (started) => (server = started));

const of = ({ guildId }) => ({ guildId });
const ask = (player, other) => player.friends.request(of(other));
const befriend = (one, other) => ask(one, other).then(() => other.friends.accept(of(one)));

/** The ids in each list that is not empty. */
async function listsOf(player) {
  const { maxFriends: _, ...lists } = await player.friends.list();
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  return Object.fromEntries(filled.map(([name, list]) => [name, list.map(({ guildId }) => guildId)]));
}

/** Gives the function that gives what a player's socket has been sent, once everything has settled. */
async function listening(player) {
  const pushes = [];
  for (const name of [
    'friends.changed',
    'friends.defended',
    'alliance.changed',
    'alliance.application',
    'live.challenged',
  ])
    player.on(name, (data) => pushes.push([name, data.status].filter(Boolean).join(' ')));
  await player.connect();
  return async () => {
    await server.settle();
    await player.guild.get();
    return pushes.splice(0);
  };
}

test('a request is declined, withdrawn, accepted and ended, and the other side hears of each', async () => {
  const [ann, bob] = await players(server, 2);
  const [toAnn, toBob] = [await listening(ann), await listening(bob)];
  expect([await ask(ann, bob), await ask(ann, bob)]).toEqual([{ status: 'requested' }, { status: 'requested' }]);
  expect([await listsOf(ann), await listsOf(bob)]).toEqual([{ sent: [bob.guildId] }, { received: [ann.guildId] }]);
  expect(Object.keys((await bob.friends.list()).received[0])).toEqual(['guildId', 'name', 'level', 'since']);
  expect(await toBob()).toEqual(['friends.changed requested']);
  const early = [ann.friends.accept(of(bob)), ann.friends.remove(of(bob)), ann.friends.battle(of(bob))];
  expect(await outcomes([...early, ask(ann, ann), ask(ann, { guildId: randomUUID() })])).toEqual({ not_found: 5 });
  await bob.friends.decline(of(ann));
  expect(await toAnn()).toEqual(['friends.changed removed']);
  await ask(ann, bob);
  await ann.friends.decline(of(bob));
  expect(await codeOf(bob.friends.accept(of(ann)))).toBe('not_found');

  await befriend(ann, bob);
  expect(await toAnn()).toEqual(['friends.changed friends']);
  expect([await listsOf(ann), await codeOf(ask(bob, ann))]).toEqual([{ friends: [bob.guildId] }, 'already_there']);
  expect([eventsOf(ann), eventsOf(bob)]).toEqual([[['friends.added', of(bob)]], [['friends.added', of(ann)]]]);
  await bob.friends.remove(of(ann));
  expect([await listsOf(ann), await listsOf(bob), await toAnn()]).toEqual([{}, {}, ['friends.changed removed']]);
});

test('requests that cross make one friendship, and a block beats an acceptance at the same moment', async () => {
  const pairs = await Promise.all([1, 2, 3].map(() => players(server, 2)));
  const replies = await Promise.all(pairs.map(([one, other]) => Promise.all([ask(one, other), ask(other, one)])));
  for (const pair of replies)
    expect(new Set(pair.map(({ status }) => status))).toEqual(new Set(['friends', 'requested']));
  for (const [one, other] of pairs) {
    await one.friends.remove(of(other));
    await ask(one, other);
  }
  await Promise.all(
    pairs.flatMap(([one, other]) => [codeOf(other.friends.accept(of(one))), one.blocks.add(of(other))]),
  );
  expect(await Promise.all(pairs.flat().map(listsOf))).toEqual(pairs.flat().map(() => ({})));
});

test('the limits hold under parallel calls, and a muted guild asks nobody', async () => {
  await jumpInto(server, DAY, HOUR);
  const [star, ...fans] = await players(server, 6);
  await Promise.all(fans.map((fan) => ask(fan, star)));
  expect(await outcomes(fans.map((fan) => star.friends.accept(of(fan))))).toEqual({ accepted: 3, no_room: 2 });
  expect(await outcomes(fans.slice(1).map((fan) => fans[0].blocks.add(of(fan))))).toEqual({ accepted: 2, no_room: 2 });

  const [pest, victim] = await players(server, 2);
  for (let count = 0; count < 5; count++) await ask(pest, victim).then(() => pest.friends.decline(of(victim)));
  expect(await codeOf(ask(pest, victim))).toBe('locked');
  await server.clock.jump(DAY);
  const until = new Date(server.clock.now + HOUR).toISOString();
  await server.operator(admin.mute, { ...of(victim), until, reason: 'Spam' });
  expect([await codeOf(ask(victim, pest)), await codeOf(ask(pest, victim))]).toEqual(['muted', 'accepted']);
});

test('friends hear of the first socket and of the last, and strangers do not', async () => {
  const deviceId = randomUUID();
  const [phone, tablet] = [await server.player({ deviceId }), await server.player({ deviceId })];
  const [friend, suitor] = await players(server, 2);
  await befriend(phone, friend);
  await ask(suitor, phone);
  const [toFriend, toSuitor] = [await pushesTo(friend, 'friends.presence'), await pushesTo(suitor, 'friends.presence')];
  const isOnline = async () => (await server.settle(), (await friend.friends.list()).friends[0].online);
  expect(await isOnline()).toBe(false);
  await phone.connect();
  expect(await isOnline()).toBe(true);
  await tablet.connect();
  phone.disconnect();
  expect([await isOnline(), await isOnline(), toFriend]).toEqual([true, true, [{ ...of(phone), online: true }]]);
  tablet.disconnect();
  await expect.poll(() => toFriend.map(({ online }) => online)).toEqual([true, false]);
  expect([await isOnline(), toSuitor]).toEqual([false, []]);
});

test('a friendly battle changes nothing, counts for nothing, and both can watch it', async () => {
  const [ann, bob] = [await server.player({ goods: { gold: 1000 } }), await server.player()];
  await befriend(ann, bob);
  // This guildmaster has a spell that recharges by battles.
  await ann.guild.hire({ guildmasterId: 'seer-vashti' });
  await ann.guild.lead({ guildmasterId: 'seer-vashti' });
  await bob.roster.setLineup({ lineup: [{ vesselId: 'ysolde' }] });
  const toBob = await listening(bob);
  await toBob();
  const standing = async (player) => {
    const { wallet, spellRecharge } = await player.guild.get();
    return [wallet, spellRecharge, await player.counters.list(), (await player.arena.get()).wins];
  };
  const before = [await standing(ann), await standing(bob)];
  heard.length = 0;
  const { id } = await ann.friends.battle(of(bob));
  expect((await ann.guild.get()).spellRecharge).toEqual({});
  expect(await ann.outcome(id)).toMatchObject({ status: 'done', winner: 'a', cost: {}, ratingChange: null });
  expect([await toBob(), await standing(ann), await standing(bob)]).toEqual([['friends.defended'], ...before]);
  expect(heard).toEqual([[ann.guildId, 'friends.battled', { battleId: id, ...of(bob), won: true }]]);
  expect(await bob.battles.replay({ id })).toEqual(await ann.battles.replay({ id }));

  await fight(ann);
  expect(await standing(ann)).not.toEqual(before[0]);
  await bob.roster.unequip({ vesselId: 'ysolde' });
  expect(await codeOf(ann.friends.battle(of(bob)))).toBe('no_opponent');
});

test('a blocked guild reaches its blocker by no route, and sees what an ignored one sees', async () => {
  const [pest, officer, blocker, idler] = await players(server, 4);
  const { id: allianceId } = await pest.alliances.create({ name: 'Pests', open: true });
  await officer.alliances.join({ allianceId });
  await pest.alliances.assignRole({ allianceId, ...of(officer), roleId: 'officer' });
  await befriend(pest, blocker);
  await blocker.blocks.add(of(pest));
  await blocker.blocks.add(of(pest));
  const blockEvents = eventsOf(blocker).filter(([name]) => name === 'friends.blockChanged');
  expect(blockEvents).toEqual([['friends.blockChanged', { ...of(pest), isBlocked: true }]]);
  await server.settle();
  const [toBlocker, toIdler] = [await listening(blocker), await listening(idler)];
  const challenge = (player, { guildId }) => player.live.challenge({ opponentId: guildId, clock: 'tactics' });

  async function pester(target) {
    await server.clock.jump(10_000);
    const inAlliance = { allianceId, ...of(target) };
    const count = (list) => list.filter(({ guildId, kind }) => guildId === target.guildId && kind !== 'hidden').length;
    const { id } = await challenge(pest, target);
    const seen = [
      await ask(pest, target),
      await pest.alliances.invite(inAlliance),
      await pest.alliances.dropRequest(inAlliance),
      await pest.alliances.invite(inAlliance),
      await codeOf(pest.friends.battle(of(target))),
      count((await pest.friends.list()).sent),
      count((await pest.alliances.requests({ allianceId })).requests),
    ];
    const received = [
      (await target.live.challenges()).challenges,
      (await target.alliances.mine()).requests,
      (await target.friends.list()).received,
    ];
    return { id, seen, received: received.map(({ length }) => length) };
  }
  const [ignored, blocked] = [await pester(idler), await pester(blocker)];
  expect(blocked.seen).toEqual(ignored.seen);
  expect(ignored.received).toEqual([1, 1, 1]);
  expect([blocked.received, (await toIdler()).length, await toBlocker()]).toEqual([[0, 0, 0], 5, []]);
  expect(await outcomes([blocker.live.accept({ id: blocked.id }), blocker.friends.accept(of(pest))])).toEqual({
    not_found: 2,
  });
  expect(await outcomes([ask(blocker, pest), challenge(blocker, pest)])).toEqual({ forbidden: 2 });
  expect((await exportOf(pest)).blocks).toEqual([]);

  await officer.alliances.invite({ allianceId, ...of(blocker) });
  expect(await toBlocker()).toEqual(['alliance.changed invited']);
  expect((await blocker.alliances.mine()).requests).toEqual([{ allianceId, kind: 'invitation' }]);
  const { id: ownId } = await blocker.alliances.create({ name: 'The Quiet' });
  await toBlocker();
  await pest.alliances.leave({ allianceId });
  expect([await pest.alliances.join({ allianceId: ownId }), await toBlocker()]).toEqual([{ status: 'applied' }, []]);

  await blocker.blocks.remove(of(pest));
  expect([await listsOf(blocker), await codeOf(blocker.blocks.remove(of(pest)))]).toEqual([{}, 'not_found']);
  await ask(pest, blocker);
  expect(await toBlocker()).toEqual(['friends.changed requested']);
});

test('friends, requests and blocks are exported, and are erased on both sides', async () => {
  const [leaver, friend, suitor, foe, critic] = await players(server, 5);
  await befriend(leaver, friend);
  await ask(suitor, leaver);
  await leaver.blocks.add(of(foe));
  await critic.blocks.add(of(leaver));
  const { friends, blocks } = await exportOf(leaver);
  const statuses = Object.fromEntries(friends.map(({ guildId, status }) => [guildId, status]));
  expect(statuses).toEqual({ [friend.guildId]: 'friends', [suitor.guildId]: 'received' });
  const { name } = await foe.guild.get();
  expect([blocks, (await leaver.blocks.list()).blocks]).toMatchObject([[of(foe)], [{ ...of(foe), name }]]);
  await server.settle();
  const toFriend = await listening(friend);
  await leave(leaver);
  expect(await toFriend()).toEqual(['friends.changed removed']);
  const rows = await server.database
    .$queryRaw`SELECT f::text AS row FROM friendships f UNION ALL SELECT b::text FROM guild_blocks b`;
  expect(rows.filter(({ row }) => row.includes(leaver.guildId))).toEqual([]);
});
