import { defineContract } from 'guildhall/contract';
import { definePlugin, raidsContract, standardPlugins, world } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { advanceClock } from '#platform';
import { allianceOf, jumpTo, mailAbout, packWith, release, shortWeek } from '../../../test/support/live-game.js';
import { filesOf } from '../../../test/support/operator.js';
import {
  DAY,
  HOUR,
  jumpInto,
  leave,
  MINUTE,
  outcomes,
  players,
  pushesTo,
  refusalOf,
  repeated,
  shareServer,
  walletOf,
} from '../../../test/support/plugins.js';
import { withTrigger } from '../../../test/support/triggers.js';

const DAILY = `calendar: { cron: '0 0 * * *' }`;

/** A new guild kills the dummy in each battle, and so deals exactly its 100 health. */
const filesWith = (raids = {}) => ({
  'currencies/scales.yaml': '{ id: scales, name: Scales }',
  'relics/dummy.yaml':
    'id: dummy\nname: Dummy\nplayable: false\nattributes: { max_health: 100, attack_damage: 1, move_speed: 3 }',
  'encounters/dummy.yaml': '{ id: dummy, name: Dummy, team: { units: [{ relicId: dummy }] } }',
  'raids/dummies.yaml': Object.entries({
    weekly: `health: 350, attempts: 2, attemptsReset: { cron: '0 0 * * *' }, calendar: { cron: '0 4 * * MON', timeZone: Europe/Berlin }`,
    priced: `health: 150, price: { gold: 10 }, ${DAILY}`,
    once: `health: 1000, attempts: 1, price: { gold: 10 }, ${DAILY}`,
    locked: `health: 1, attempts: 1, requires: clears > 5, ${DAILY}`,
    over: 'health: 1, attempts: 1, calendar: { endsAt: 2020-01-01T00:00 }',
    ...raids,
  })
    .map(
      ([id, fields]) =>
        `- { id: ${id}, name: The ${id} dummy, encounterId: dummy, pool: { scales: 100 }, killReward: { rewards: { gems: 7 } }, ${fields} }`,
    )
    .join('\n'),
});

let whileFighting, owedAtStart;
const referee = definePlugin(defineContract({ name: 'referee' }), {
  listeners: {
    'battle.started'(guild) {
      if (owedAtStart) guild.revoke({ gold: guild.holdings.gold + owedAtStart }, 'referee');
      guild.afterCommit(() => whileFighting?.());
    },
  },
});

let server;
const plugins = [...standardPlugins.filter((plugin) => plugin !== world), referee];
shareServer({ plugins, content: packWith(filesWith()) }, (started) => (server = started));

async function attack(player, raidId) {
  const battle = await player.outcome((await player.raids.attack({ raidId })).id);
  await server.settle();
  return battle;
}
const nextDay = () => jumpInto(server, DAY, HOUR);
const look = (player, raidId) => player.raids.get({ raidId });

/** A guild asks for what it is owed when it is next used. */
async function mailed(player, raidId) {
  await player.guild.get();
  await server.settle();
  return (await mailAbout(player, raidId)).map(({ attachments }) => attachments);
}

test('two whole weeks, one won and one not, across a change of the clocks and a restart', async () => {
  const [first, second, third] = shortWeek();
  await jumpTo(server, first.plus(MINUTE));
  const [a, b, idle] = await players(server, 3);
  const allianceId = await allianceOf(server, [a, b, idle]);
  const pushes = await pushesTo(idle, 'raids.damaged');
  expect(await outcomes(repeated(4, () => attack(a, 'weekly')))).toEqual({ accepted: 2, no_attempts: 2 });
  await expect.poll(() => pushes).toMatchObject([{ guildId: a.guildId, damage: 100, health: 250 }, { health: 150 }]);
  expect(await refusalOf(a.raids.claim({ raidId: 'weekly' }))).toBe('409 not_earned');
  idle.disconnect();
  await jumpTo(server, second.minus(MINUTE));
  await attack(a, 'weekly');
  await server.restart();
  await attack(b, 'weekly');
  expect(await look(b, 'weekly')).toMatchObject({
    boss: { number: 1, health: 0, killerId: b.guildId, endsAt: new Date(second).toISOString() },
    attemptsLeft: 1,
    canClaim: true,
    attackers: [
      { guildId: a.guildId, damage: 300, share: { scales: 86 } },
      { damage: 50, share: { scales: 14 } },
    ],
  });
  expect(await refusalOf(attack(idle, 'weekly'))).toBe('409 boss_defeated');
  expect(await refusalOf(idle.raids.claim({ raidId: 'weekly' }))).toBe('409 not_earned');
  expect(await outcomes(repeated(5, () => a.raids.claim({ raidId: 'weekly' })))).toEqual({
    accepted: 1,
    already_claimed: 4,
  });
  expect(await walletOf(a)).toMatchObject({ scales: 86, gems: 7 });

  await jumpTo(server, second.plus(MINUTE));
  expect(await look(a, 'weekly')).toMatchObject({ boss: { number: 2, health: 350 }, attemptsLeft: 2, claimed: false });
  await attack(a, 'weekly');
  await jumpTo(server, third.plus(MINUTE));
  expect([await mailed(a, 'weekly'), await mailed(b, 'weekly'), await mailed(idle, 'weekly')]).toEqual([
    [{ scales: 28 }],
    [{ scales: 14, gems: 7 }],
    [],
  ]);
  expect(await refusalOf(b.raids.claim({ raidId: 'weekly' }))).toBe('409 not_earned');
  const past = await server.operator(raidsContract.operations.inspect, { raidId: 'weekly', allianceId, number: 1 });
  expect(past).toMatchObject({ health: 0, attackers: { length: 2 } });
});

test("a lost battle counts for what its report shows, on the starter's raid and board", async () => {
  await nextDay();
  const player = await server.player();
  expect(await refusalOf(attack(player, 'twin-wyrms'))).toBe('409 no_alliance');
  await allianceOf(server, [player]);
  expect([await refusalOf(attack(player, 'locked')), await refusalOf(attack(player, 'over'))]).toEqual([
    '409 locked',
    '409 raid_closed',
  ]);
  const { id, winner } = await attack(player, 'twin-wyrms');
  const { report } = await server.operator(admin.getReplay, { id });
  const taken = report.filter(({ team }) => team === 'b').flatMap(({ damageTaken }) => Object.values(damageTaken));
  const { damage, boss } = await look(player, 'twin-wyrms');
  expect([winner, boss.maxHealth - boss.health]).toEqual(['b', damage]);
  expect(Math.abs(taken.reduce((sum, amount) => sum + amount) - damage - 0.5)).toBeLessThan(0.501);
  expect((await player.leaderboards.get({ boardId: 'weekly-slayers' })).mine.score).toBe(damage);
});

test('of two last blows at once, one kills and the other is refunded', async () => {
  await nextDay();
  const [opener, first, second] = await players(server, 3);
  await allianceOf(server, [opener, first, second]);
  await attack(opener, 'priced');
  const due = new Date(server.clock.now + MINUTE).toISOString();
  await withTrigger(server, 'outbox', `NEW.op = 'raids.strike'`, `NEW.due_at = '${due}'`, async () => {
    await attack(first, 'priced');
    await attack(second, 'priced');
  });
  await server.clock.advance(2 * MINUTE);
  expect(await look(second, 'priced')).toMatchObject({
    boss: { killerId: first.guildId },
    canClaim: false,
    attackers: [{ damage: 100 }, { damage: 50 }],
  });
  expect([(await walletOf(first)).gold, (await walletOf(second)).gold]).toEqual([190, 200]);
});

test('a battle that fails, or settles after the end, hurts no boss and costs nothing', async () => {
  await nextDay();
  const player = await server.player();
  await allianceOf(server, [player]);
  const { gold } = await walletOf(player);
  const failed = await withTrigger(server, 'battles', 'true', 'NEW.engine_version = 0', () => attack(player, 'once'));
  expect([failed.status, await look(player, 'once')]).toMatchObject(['failed', { attemptsLeft: 1, damage: 0 }]);
  whileFighting = () => advanceClock(DAY);
  const late = await attack(player, 'once').finally(() => (whileFighting = undefined));
  expect([late.status, await look(player, 'once')]).toMatchObject([
    'done',
    { attemptsLeft: 1, boss: { health: 1000 } },
  ]);
  expect([(await walletOf(player)).gold, await mailed(player, 'once')]).toEqual([gold, []]);
});

test('the price of a battle that fails settles a debt which arose meanwhile', async () => {
  const player = await server.player();
  await allianceOf(server, [player]);
  owedAtStart = 4;
  await withTrigger(server, 'battles', 'true', 'NEW.engine_version = 0', () => attack(player, 'once')).finally(
    () => (owedAtStart = undefined),
  );
  const { wallet, debts } = await player.guild.get();
  expect([wallet.gold, debts]).toEqual([6, {}]);
});

test('a guild raids for one alliance a period, and is paid its share though it leaves or the alliance ends', async () => {
  await nextDay();
  const [leader, hopper, quitter, rival] = await players(server, 4);
  const [home, away] = [await allianceOf(server, [leader, hopper, quitter]), await allianceOf(server, [rival])];
  for (const player of [leader, hopper, quitter]) await attack(player, 'once');
  await attack(hopper, 'priced');
  await hopper.alliances.leave({ allianceId: home });
  await hopper.alliances.join({ allianceId: away });
  expect(await refusalOf(attack(hopper, 'priced'))).toBe('409 raided_elsewhere');
  await attack(leader, 'priced');
  expect((await hopper.raids.claim({ raidId: 'priced' })).rewards).toEqual({ scales: 67, gems: 7 });
  await leave(quitter);
  await server.settle();
  expect((await look(leader, 'once')).attackers[2]).toEqual({
    guildId: quitter.guildId,
    name: '',
    damage: 100,
    share: { scales: 10 },
  });
  await leader.alliances.leave({ allianceId: home });
  await nextDay();
  expect([await mailed(leader, 'once'), await mailed(hopper, 'once')]).toEqual([[{ scales: 10 }], [{ scales: 10 }]]);
  expect([await mailed(leader, 'priced'), await mailed(hopper, 'priced')]).toEqual([[{ scales: 33, gems: 7 }], []]);
  await attack(hopper, 'priced');
  expect((await look(rival, 'priced')).boss.health).toBe(50);
});

test('a boss keeps its terms through releases, and a new calendar brings no second one', async () => {
  await nextDay();
  const [early, late] = await players(server, 2);
  await allianceOf(server, [early, late]);
  await release(server, filesWith({ event: `health: 200, attempts: 5, ${DAILY}` }));
  await attack(early, 'event');
  await release(server, filesWith({ event: `health: 900, attempts: 5, calendar: { cron: '30 0 * * *' }` }));
  await attack(late, 'event');
  expect(await refusalOf(attack(late, 'event'))).toBe('409 boss_defeated');
  await release(server, filesWith());
  const { hash } = await server.operator(admin.uploadRelease, { files: filesOf(packWith({})) });
  expect((await server.operator(admin.diffRelease, { hash })).stranded).toContainEqual(
    expect.objectContaining({ asset: 'scales', places: expect.arrayContaining(['rewards of raids']) }),
  );
  expect((await late.raids.claim({ raidId: 'event' })).rewards).toEqual({ scales: 50, gems: 7 });
  await nextDay();
  expect(await mailed(early, 'event')).toEqual([{ scales: 50, gems: 7 }]);
});
