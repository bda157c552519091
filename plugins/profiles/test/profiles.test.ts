import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineContract } from 'guildhall/contract';
import { alliances, definePlugin, profiles } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { starterWithSettings } from '../../../test/support/operator.js';
import { codeOf, DAY, exportOf, get, leave, MINUTE, shareServer } from '../../../test/support/plugins.js';

const ranks = definePlugin(
  defineContract({ name: 'ranks', operations: { power: get('power') }, facts: { level: { description: 'A level.' } } }),
  {
    facts: { level: (guild) => guild.holdings.gems ?? 0 },
    operations: { power: (guild) => ({ power: guild.fact('power') }) },
  },
);

let server;
const content = starterWithSettings('profiles: { powerWeights: { physical_armor: 3 } }');
shareServer({ content, plugins: [alliances, profiles, ranks] }, (started) => (server = started));

const profileOf = (viewer, { guildId }) => viewer.profiles.get({ guildId });

test('a profile shows the level, the alliance and the team, and power follows the real stats', async () => {
  const [owner, viewer] = [await server.player({ goods: { gems: 7, 'item:chain-shirt': 1 } }), await server.player()];
  const bare = await profileOf(viewer, owner);
  await owner.guild.rename({ name: 'Herons' });
  const { id } = await owner.alliances.create({ name: 'Waders' });
  await owner.roster.setItems({ vesselId: 'dagna', itemIds: ['chain-shirt'] });
  const { team, ...profile } = await profileOf(viewer, owner);
  // The shirt gives 20 armor, and this pack gives a point of armor 3 power.
  expect(profile).toMatchObject({ name: 'Herons', level: 7, alliance: { id, name: 'Waders' }, power: bare.power + 60 });
  expect(team.units[1]).toEqual({
    vesselId: 'dagna',
    relicId: 'iron-pike',
    itemIds: ['chain-shirt'],
    x: 2,
    y: 1,
    power: bare.team.units[1].power + 60,
  });
  expect([bare.alliance, await owner.ranks.power()]).toEqual([null, { power: profile.power }]);

  await owner.roster.unequip({ vesselId: 'dagna' });
  expect((await profileOf(viewer, owner)).team.units).toHaveLength(3);
  for (const { vesselId } of team.units.filter((unit) => unit.vesselId !== 'dagna'))
    await owner.roster.unequip({ vesselId });
  expect(await profileOf(viewer, owner)).toMatchObject({ power: 0, team: null });
  expect(await codeOf(profileOf(viewer, { guildId: randomUUID() }))).toBe('not_found');
});

test('last seen follows any request of the player, at one write in five minutes', async () => {
  const [owner, viewer] = [await server.player(), await server.player()];
  const lastSeen = async () => (await server.settle(), Date.parse((await profileOf(viewer, owner)).lastSeenAt));
  const founded = await lastSeen();
  await server.clock.jump(DAY);
  await server.give(owner, { gold: 1 });
  expect(await lastSeen()).toBe(founded);
  await owner.guild.get();
  const first = await lastSeen();
  expect(first).toBeGreaterThan(founded + DAY);
  await server.clock.jump(MINUTE);
  await owner.guild.get();
  expect(await lastSeen()).toBe(first);
  await server.clock.jump(5 * MINUTE);
  expect((await owner.guild.get(), await lastSeen())).toBeGreaterThan(first + 6 * MINUTE);

  expect((await exportOf(owner)).lastSeen).toHaveLength(1);
  await server.clock.jump(DAY);
  await leave(owner);
  await server.settle();
  expect(await server.database.lastSeen.count({ where: { guildId: owner.guildId } })).toBe(0);
  expect(await codeOf(profileOf(viewer, owner))).toBe('not_found');
});

test('search pages through the names that begin so, without the banned and the deleted', async () => {
  const names = ['Émile', 'émile 2', 'ÉMILE 3', 'Émile 4', 'Émile 5', 'Emil', '%%', '天下第一'];
  const guilds = [];
  for (const name of names) await guilds[guilds.push(await server.player()) - 1].guild.rename({ name });
  await server.operator(admin.ban, { guildId: guilds[1].guildId, reason: 'Cheating' });
  await leave(guilds[3]);
  async function found(name) {
    const all = [];
    for await (const profile of guilds[0].items('profiles.search', { name, limit: 1 })) all.push(profile.name);
    return all;
  }
  expect(await found('ÉM ')).toEqual(['Émile', 'ÉMILE 3', 'Émile 5']);
  expect([
    await found('%'),
    await found('天下'),
    await found(guilds[5].guildId),
    await found(guilds[3].guildId),
  ]).toEqual([['%%'], ['天下第一'], ['Emil'], []]);
  for (const input of [{ name: ' ' }, { name: 'e', after: 'nonsense' }])
    expect(await codeOf(guilds[0].profiles.search(input))).toBe('invalid_input');
});

test('after an upgrade, a guild without a session was last seen at its last ledger entry', async () => {
  const [viewer, gone] = [await server.player(), await server.player({ goods: { gold: 1 } })];
  const at = new Date(server.clock.now + DAY);
  await server.database.ledgerEntry.updateMany({ where: { ownerId: gone.guildId }, data: { at } });
  const migration = readFileSync('prisma/migrations/20270102082400_last_seen/migration.sql', 'utf8');
  await server.database.$executeRawUnsafe(migration.match(/INSERT INTO[^;]+/g).at(-1));
  expect((await viewer.profiles.get({ guildId: gone.guildId })).lastSeenAt).toBe(at.toISOString());
});
