import { kernelEvents, defineContract } from 'guildhall/contract';
import { alliances, arena, campaigns, definePlugin, mail, mailContract, shop, world } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { withoutBrakes } from '../support/operator.js';
import { DAY, fight, HOUR, leave, revoke, serverForTest } from '../support/plugins.js';
import { addYard } from '../support/yard.js';

const heard = [];
const recorder = definePlugin(defineContract({ name: 'recorder' }), {
  observer: { events: ['*'], handle: (context, event) => context.afterCommit(() => heard.push(event)) },
});
const plugins = [shop, campaigns, mail, arena, alliances, world];
const schemas = Object.assign({}, kernelEvents, ...plugins.map(({ contract }) => contract.events));

async function equip({ roster, relics, guild }) {
  await roster.recruit({ vesselId: 'orrin' });
  await roster.equip({ vesselId: 'orrin', relicId: 'rime-staff' });
  await relics.upgrade({ relicId: 'rime-staff' });
  await roster.setArtifacts({ artifactIds: ['war-drum'] });
  await roster.setLineup({ lineup: (await roster.get()).lineup.toReversed() });
  await roster.dismiss({ vesselId: 'pell' });
  await guild.hire({ guildmasterId: 'seer-vashti' });
  await guild.lead({ guildmasterId: 'marshal-oda' });
  await guild.rename({ name: 'Heralds' });
}

async function trade(server, player) {
  const { choiceId } = await player.shop.buy({ shopId: 'market', offerId: 'relic-pick' });
  await player.guild.pick({ id: choiceId, option: 0 });
  await player.shop.sell({ asset: 'item:whetstone' });
  await revoke(server, player, { gold: 1 });
  const owed = { guildId: player.guildId, goods: { gems: 5 }, reason: 'A test' };
  await server.operator(admin.revoke, { ...owed, shortfall: 'debt' });
  await server.operator(admin.forgive, owed);
  const letter = { guildId: player.guildId, subject: 'A gift', attachments: { gems: 1 }, reason: 'A test' };
  await server.operator(mailContract.operations.mailPlayer, letter);
  await player.mail.claim({ id: (await player.mail.list()).mail[0].id });
}

async function raid(server, player, rival) {
  const settle = await addYard(server);
  const [raider, victim] = [await settle(40, 2, player), await settle(43, 2, rival)];
  await server.clock.advance(DAY);
  await victim.send('stay', {}, { lineup: (await rival.guild.get()).lineup.slice(-1) });
  await raider.send('plunder', victim.home);
  await raider.endsRaid();
  await raider.call('worlds.moveHome', await raider.freeTile(30, 2));
}

async function donateTooLate(server, player, rival) {
  const { id: allianceId } = await player.alliances.create({ name: 'Heralds', open: true });
  await rival.alliances.join({ allianceId });
  // The donation is held back until its donor has left.
  await server.database.$executeRaw`ALTER TABLE outbox ALTER retry_at SET DEFAULT 'infinity'`;
  await rival.alliances.donate({ allianceId, amounts: { gold: 5 } });
  await server.database.$executeRaw`ALTER TABLE outbox ALTER retry_at DROP DEFAULT`;
  await player.alliances.kick({ allianceId, guildId: rival.guildId });
  await server.database.message.updateMany({ data: { retryAt: null } });
  await server.settle();
  await player.alliances.leave({ allianceId });
}

test('every event of the kernel and of these plugins fires, with just the data that its schema states', async () => {
  const server = await serverForTest({ content: withoutBrakes(), plugins: [...plugins, recorder] });
  const player = await server.player({
    goods: { gold: 9000, gems: 20, 'relic:rime-staff': 1, 'artifact:war-drum': 1 },
  });
  const rival = await server.player({ goods: { gold: 9000 } });
  const [{ guildId }, opponentId] = [player, rival.guildId];
  await equip(player);
  await trade(server, player);
  await fight(player);
  await rival.arena.setDefence({ lineup: [{ vesselId: 'maelis' }] });
  await player.outcome((await player.arena.attack({ opponentId })).id);
  await raid(server, player, rival);
  await donateTooLate(server, player, rival);
  const until = server.clock.now + HOUR;
  await server.operator(admin.ban, { guildId: opponentId, reason: 'Rude', until: new Date(until).toISOString() });
  await server.operator(admin.renamePlayer, { guildId, reason: 'Rude' });
  await server.clock.advance(2 * HOUR);
  // A home is marked at the first sweep, and removed at one a day later.
  for (const days of [30, 2]) await server.clock.jump(days * DAY);
  await leave(player);
  await server.settle();

  // Plunder is forfeited only under the brakes, which the world's own tests have on.
  expect(new Set([...heard.map(({ name }) => name), 'plunder.forfeited'])).toEqual(new Set(Object.keys(schemas)));
  for (const { name, data } of heard) expect([name, schemas[name].safeParse(data).data]).toEqual([name, data]);
  const named = (wanted) => heard.filter(({ name }) => name === wanted);
  expect(named('battle.settled')).toMatchObject([
    { actorKind: 'guild', actorId: guildId, data: { kind: 'encounter', encounterId: 'training-yard', won: true } },
    { actorId: guildId, data: { kind: 'arena', encounterId: null, opponentId, won: true, rewards: { gold: 60 } } },
  ]);
  expect(named('guild.banned')).toMatchObject([{ actorId: opponentId, data: { reason: 'Rude', until } }]);
  expect(named('alliance.ended')).toMatchObject([{ actorKind: 'alliance' }]);
  expect(named('ledger.changed')).toHaveLength((await server.audit()).entries);
});
