import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { compileRules, decodeLog, encodeLog, freezeInput, runBattle } from '#sim';
import { sampleOf, teamsOf } from './support/teams.js';
import { readPack } from '../../../test/support/packs.js';

test.each(['starter', 'elemental'])('generated battles exercise every piece of the %s pack, and end', async (name) => {
  const { pack } = await readPack(`${STARTER_PACK}/../${name}`);
  const rules = compileRules(pack);
  const pairs = sampleOf(fc.tuple(teamsOf(pack), teamsOf(pack)), 80);
  const seen = new Set();
  for (const teams of [...pairs, ...pack.encounters.map(({ team }) => [pairs[0][0], team])]) {
    const input = freezeInput(rules, { teams });
    const { log, ticks } = runBattle(rules, input, '1');
    expect(ticks).toBeLessThanOrEqual(4500);
    for (const event of decodeLog(encodeLog(log)).events) {
      if (event.type === 'cast') seen.add(`abilities ${event.ability}`);
      if (event.type === 'effect') seen.add(`effects ${event.effect}`);
      if (event.type === 'damage') seen.add(`relics ${event.cause}`).add(`damageTypes ${event.channel}`);
    }
    for (const { guildmasterId, artifactIds, units } of input.teams) {
      seen.add(`guildmasters ${guildmasterId}`);
      for (const id of artifactIds) seen.add(`artifacts ${id}`);
      for (const unit of units) {
        seen.add(`vessels ${unit.vesselId}`).add(`aiProfiles ${unit.aiProfileId}`);
        for (const id of unit.perkIds) seen.add(`perks ${id}`);
        for (const id of unit.itemIds) seen.add(`items ${id}`);
      }
    }
  }
  // What only a surface gives is tested with the surfaces.
  for (const { onContact, whileInside } of pack.surfaces) {
    for (const id of [...whileInside, ...onContact.map(({ effectId }) => effectId)]) seen.add(`effects ${id}`);
  }
  const kinds = 'abilities effects relics damageTypes guildmasters artifacts vessels aiProfiles perks items'.split(' ');
  const all = kinds.flatMap((kind) => pack[kind].map(({ id }) => `${kind} ${id}`));
  expect(all.filter((entry) => !seen.has(entry))).toEqual([]);
});
