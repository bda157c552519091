import { growth, profiles, arena } from 'guildhall/server';
import { expect, test } from 'vitest';
import { Dice } from '../../libs/bots/src/dice.js';
import { readPack, STARTER_PACK } from '#content';
import { compileRules, RealtimeBattle } from '#sim';
import { STANDARD_FORMAT } from '#plugins/pack-format';
import { codeOf, fight, shareServer } from '../support/plugins.js';

let server;
shareServer({ plugins: [growth, profiles, arena] }, (started) => (server = started));
const { pack } = await readPack(STARTER_PACK, STANDARD_FORMAT);

const VESSELS = ['brannoch', 'dagna', 'ysolde', 'maelis', 'pell'];
const ids = (entries) => entries.map(({ id }) => id);
const unitOf = ({ units }, id) => units.find(({ vesselId }) => vesselId === id);

function randomChanges(dice, { relics, items, perks, artifacts, guildmasters }) {
  const relicIds = dice.some(ids(relics.filter(({ sellsFor }) => sellsFor)), 4);
  const vesselIds = dice.some(VESSELS, 1 + dice.below(4));
  const taught = ids(perks.filter(({ cost }) => cost));
  const inborn = (vesselId) => pack.vessels.find(({ id }) => id === vesselId).perkIds;
  return {
    guildmasterId: dice.pick(ids(guildmasters)),
    artifactIds: dice.some(ids(artifacts), dice.below(3)),
    relicLevels: { [relicIds[0]]: 1 + dice.below(4) },
    lineup: vesselIds.map((vesselId) => ({ vesselId, x: 1 + dice.below(8), y: dice.below(11) - 5 })),
    vessels: vesselIds.map((vesselId, place) => ({
      vesselId,
      relicId: relicIds[place],
      itemIds: [dice.pick(ids(items.filter(({ slot }) => slot))), dice.pick(ids(items.filter(({ slot }) => !slot)))],
      perkIds: dice.some(
        taught.filter((id) => !inborn(vesselId).includes(id)),
        dice.below(3),
      ),
      ranks: { level: 2 + dice.below(4), stars: 1 + dice.below(3) },
    })),
  };
}

async function makeChanges(player, { guildmasterId, artifactIds, relicLevels, lineup, vessels }) {
  await codeOf(player.guild.hire({ guildmasterId }));
  await player.guild.lead({ guildmasterId });
  await player.roster.setArtifacts({ artifactIds });
  for (const [relicId, level] of Object.entries(relicLevels))
    for (let done = 1; done < level; done++) await player.relics.upgrade({ relicId });
  for (const { vesselId, relicId, itemIds, perkIds, ranks } of vessels) {
    await player.roster.equip({ vesselId, relicId });
    await player.roster.setItems({ vesselId, itemIds });
    for (const perkId of perkIds) await player.roster.teach({ vesselId, perkId });
    for (const [pathId, to] of Object.entries(ranks)) await player.growth.raise({ vesselId, pathId, to });
  }
  await player.roster.setLineup({ lineup });
}

test.each(['a', 'b', 'c', 'd', 'e', 'f'])('a preview, the stats and the real battle agree: seed %s', async (seed) => {
  const changes = randomChanges(new Dice(seed), pack);
  const assets = [
    ...changes.artifactIds.map((id) => `artifact:${id}`),
    ...changes.vessels.flatMap(({ relicId, itemIds }) => [`relic:${relicId}`, ...itemIds.map((id) => `item:${id}`)]),
  ];
  const previewed = await (await server.player()).roster.preview(changes);
  const player = await server.player({
    goods: { gold: 1e5, gems: 1e4, ...Object.fromEntries(assets.map((one) => [one, 9])) },
  });
  await makeChanges(player, changes);
  const { units, ...totals } = await player.roster.stats();
  const fielded = units.filter(({ inLineup }) => inLineup);
  expect({ ...totals, units: fielded }).toEqual(previewed);
  expect((await player.profiles.get({ guildId: player.guildId })).power).toBe(totals.power);

  const { id, seed: battleSeed } = await fight(player);
  const rules = compileRules(pack);
  const { input } = await server.database.battle.findUnique({ where: { id } });
  const { battle } = new RealtimeBattle(rules, JSON.parse(input), battleSeed);
  const spawns = (await player.battles.replay({ id })).events.filter(({ type }) => type === 'spawn');
  fielded.forEach(({ attributes }, place) => {
    const real = Array.from(rules.attributes.slots, ([name, slot]) => [name, battle.units[place].stats[slot]]);
    expect(attributes).toEqual(Object.fromEntries(real));
    expect(attributes.max_health).toBeCloseTo(spawns[place].maxHealth, 1);
  });
});

test("a unit's stats say where they come from, and its tooltips have its own numbers in the player's language", async () => {
  const player = await server.player();
  const stats = await player.roster.stats();
  expect(unitOf(stats, 'brannoch')).toMatchObject({
    attributes: { max_health: expect.closeTo(1180 * 1.08) },
    modifiers: expect.arrayContaining([{ attributeId: 'max_health', source: 'perk:sturdy', percentAdd: 0.08 }]),
    abilities: [
      {
        id: 'hold-the-line',
        description: expect.stringContaining('a shield of 166,'),
        cooldown: 5,
        costs: { resource: 100 },
      },
    ],
  });
  expect(stats.units.map(({ vesselId }) => vesselId)).toEqual(VESSELS.slice(0, 4));

  const vessels = [
    { vesselId: 'pell', relicId: 'rime-staff', itemIds: ['hourglass'] },
    { vesselId: 'brannoch', itemIds: ['hourglass'] },
  ];
  const previewed = await player.roster.preview({ vessels, locale: 'de-CH' });
  expect(unitOf(previewed, 'brannoch').abilities[0].cooldown).toBe(4);
  expect(unitOf(previewed, 'pell')).toMatchObject({
    inLineup: false,
    abilities: [{ name: 'Tiefer Frost', description: expect.stringContaining('1,2 Sekunden') }],
  });
  expect(await player.roster.stats()).toEqual(stats);

  await player.roster.unequip({ vesselId: 'dagna' });
  expect(unitOf(await player.roster.stats(), 'dagna')).toBeUndefined();
});

test('a preview of what could never be is refused', async () => {
  const player = await server.player();
  const dagna = (change) => ({ vessels: [{ vesselId: 'dagna', ...change }] });
  for (const [code, changes] of [
    ['not_found', dagna({ relicId: 'constructor' })],
    ['not_found', dagna({ ranks: { charm: 2 } })],
    ['not_found', { lineup: [{ vesselId: 'orrin' }] }],
    ['not_found', { guildmasterId: 'nobody' }],
    ['not_offered', dagna({ ranks: { level: 21 } })],
    ['not_offered', { relicLevels: { 'iron-pike': 5 } }],
    ['no_room', dagna({ itemIds: ['whetstone', 'runed-edge'] })],
    ['no_room', { artifactIds: ['war-drum', 'war-drum', 'war-drum'] }],
    ['lineup_not_ready', { vessels: [{ vesselId: 'pell' }] }],
    ['invalid_input', { vessels: [{ vesselId: 'dagna' }, { vesselId: 'dagna' }] }],
  ])
    expect([changes, await codeOf(player.roster.preview(changes))]).toEqual([changes, code]);
});

test("a battle's report is its fighters' alone, and agrees with its replay", async () => {
  const [player, stranger] = [await server.player(), await server.player()];
  const { id, winner, ticks } = await fight(player);
  const [report, { events }] = [await player.battles.report({ id }), await player.battles.replay({ id })];
  expect(report).toMatchObject({ winner, ticks });
  expect(report.units[0]).toMatchObject({ team: 'a', vesselId: 'brannoch' });
  report.units.forEach(({ damageDealt, overkill }, unit) => {
    const dealt = events.filter(({ type, source }) => type === 'damage' && source === unit);
    const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
    expect(sum(Object.values(damageDealt)) + overkill).toBeCloseTo(sum(dealt.map(({ amount }) => amount)));
  });
  expect(await codeOf(stranger.battles.report({ id }))).toBe('not_found');
});

test('an opponent shows its items, artifacts and power, but not its perks', async () => {
  const [defender, attacker] = [await server.player({ goods: { 'artifact:war-drum': 1 } }), await server.player()];
  await defender.roster.setItems({ vesselId: 'dagna', itemIds: ['whetstone'] });
  await defender.roster.setArtifacts({ artifactIds: ['war-drum'] });
  await defender.arena.setDefence();
  const [{ defence }] = (await attacker.arena.opponents()).opponents;
  expect(defence).toMatchObject({ artifactIds: ['war-drum'], power: (await defender.roster.stats()).power });
  expect(unitOf(defence, 'dagna').itemIds).toEqual(['whetstone']);
  expect(JSON.stringify(defence)).not.toContain('perk');
});
