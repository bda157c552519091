// What the standard plugins keep for players, put there through the API, against a release that drops it.
import { alliances, arena, mail, mailContract, world } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { filesOf, starterWith, withoutBrakes } from '../support/operator.js';
import { DAY, revoke, serverForTest } from '../support/plugins.js';
import { addYard } from '../support/yard.js';

const content = withoutBrakes({
  'currencies/old.yaml': '[{ id: shells, name: Shells }, { id: stamps, name: Stamps }]',
  'relics/old.yaml':
    'id: old\nname: Old\nplayable: false\nattributes: { max_health: 100, attack_damage: 5, move_speed: 3 }',
});

test('a treasury, mail, a march and a defence each keep a release from stranding what they hold', async () => {
  const server = await serverForTest({ content, plugins: [mail, arena, alliances, world] });
  const player = await server.player({ goods: { shells: 5, 'relic:old': 1 } });
  const { id: allianceId } = await player.alliances.create({ name: 'Hoarders' });
  await player.alliances.donate({ allianceId, amounts: { shells: 5 } });
  await server.operator(mailContract.operations.mailPlayer, {
    guildId: player.guildId,
    subject: 'Stamps',
    attachments: { stamps: 1 },
    expiresAt: new Date(server.clock.now + DAY).toISOString(),
    reason: 'A test',
  });
  await player.roster.equip({ vesselId: 'pell', relicId: 'old' });
  await player.arena.setDefence({ lineup: [{ vesselId: 'pell' }, { vesselId: 'maelis' }] });
  const settler = await (await addYard(server))(6, 30, player);
  await settler.send('stay', {}, { lineup: [{ vesselId: 'pell' }] });

  const { hash } = await server.operator(admin.uploadRelease, { files: filesOf(starterWith()) });
  const stranded = async () => (await server.operator(admin.diffRelease, { hash })).stranded;
  const activate = () => server.operator(admin.activateRelease, { hash, reason: 'A test' });
  const inTreasury = { asset: 'shells', owners: 1, places: ['treasuries or escrow'] };
  expect(await stranded()).toEqual([
    { asset: 'relic:old', owners: 1, places: ['guilds', 'marches'] },
    inTreasury,
    { asset: 'stamps', owners: 1, places: ['unclaimed mail'] },
  ]);

  await revoke(server, player, { 'relic:old': 1 });
  await server.clock.advance(2 * DAY);
  expect(await stranded()).toEqual([inTreasury]);
  await expect(activate()).rejects.toMatchObject({ code: 'would_strand' });

  await player.alliances.grant({ allianceId, guildId: player.guildId, amounts: { shells: 5 } });
  await server.settle();
  await revoke(server, player, { shells: 5 });
  await activate();
  // The stored defence still names the relic, and fights without it.
  const rival = await server.player();
  expect(await rival.outcome((await rival.arena.attack({ opponentId: player.guildId })).id)).toMatchObject({
    winner: 'a',
  });
});
