import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { compileRules, encodeLog, freezeInput, runBattle } from '#sim';
import { readPack } from '../../../test/support/packs.js';

const { pack } = await readPack(STARTER_PACK);
// A worker gets the pack and the input as text.
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const rules = compileRules(viaJson(pack));
const encounter = (id) => pack.encounters.find((entry) => entry.id === id);

function fight(guildmaster, id, seed) {
  const units = guildmaster.startingSet.vessels.filter((vessel) => vessel.x !== undefined);
  const { team, gridId } = encounter(id);
  const input = freezeInput(rules, { teams: [{ guildmasterId: guildmaster.id, units }, team], gridId });
  return runBattle(rules, viaJson(input), seed);
}

const starts = pack.guildmasters.flatMap((guildmaster) => ['1', '2', '3'].map((seed) => ({ guildmaster, seed })));

test.each(starts)('a new guild of $guildmaster.id wins and loses as promised, seed $seed', ({ guildmaster, seed }) => {
  const yard = fight(guildmaster, 'training-yard', seed);
  expect(yard.winner).toBe('a');
  expect(yard.ticks).toBeGreaterThanOrEqual(600);
  expect(yard.ticks).toBeLessThanOrEqual(800);
  expect(encodeLog(yard.log).length).toBeLessThanOrEqual(2500);
  expect(fight(guildmaster, 'bandit-toll', seed).winner).toBe('a');
  if (guildmaster.id === pack.settings.defaultGuildmasterId) {
    expect(fight(guildmaster, 'poachers-camp', seed).winner).toBe('a');
  }
  expect(fight(guildmaster, 'tactics-drill', seed)).toMatchObject({
    winner: 'a',
    log: { header: { clock: 'tactics' } },
  });
  expect(fight(guildmaster, 'dragon-gate', seed).winner).toBe('b');
  expect(fight(guildmaster, 'kings-barrow', seed).log.header.units.some(({ wave }) => wave === 1)).toBe(true);
});

test.each(pack.guildmasters)('a new guild of $id has a lineup, spares and the price of the toll', ({ startingSet }) => {
  expect(startingSet.vessels.filter((vessel) => vessel.x !== undefined)).toHaveLength(4);
  expect(startingSet.vessels.some((vessel) => !vessel.relicId)).toBe(true);
  expect(startingSet.relicIds).not.toEqual([]);
  expect(encounter('bandit-toll').cost.gold).toBeGreaterThanOrEqual(startingSet.wallet.gold / 5);
  expect(encounter('dragon-gate').cost.gold).toBeLessThanOrEqual(startingSet.wallet.gold);
});

test('the training yard is a free four against four that pays, and the dragon gate costs', () => {
  const { team, cost, rewards } = encounter('training-yard');
  expect([team.units.length, cost]).toEqual([4, {}]);
  expect(rewards.gold).toBeGreaterThan(0);
  expect(encounter('dragon-gate').cost.gold).toBeGreaterThan(0);
});
