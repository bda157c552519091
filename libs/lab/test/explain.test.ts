import { describe, expect, test } from 'vitest';
import { buildPack } from '#content';
import { describeExplanation, explainBattle } from '#lab';
import { compileRules, freezeInput, inspectBattle, runBattle, unpackEvents } from '#sim';
import { entry, packWith } from '../../content/test/design/support.js';
import { sampleOf, teamsOf } from '../../sim/test/support/teams.js';
import { starter } from '../../sim/test/support/arena.js';

function explain(pack, battle) {
  const rules = compileRules(pack);
  const { result, units } = inspectBattle(rules, freezeInput(rules, battle), '1');
  return explainBattle(pack, { ...result.log.header, events: unpackEvents(result.log) }, units);
}

/** The hero stands far from a dummy, and neither moves or attacks. */
function duel({ relic = '', unit = {}, team = {}, clock, ...parts }) {
  const still = 'attack: { kind: none }, modifiers: { move_speed: { set: 0 } }';
  const relics = [entry('dummy', still), ...(parts.relics ?? [])];
  const { pack, problems } = buildPack(
    packWith({ ...parts, relic: `${still}, ${relic}`, relics, settings: 'drawSeconds: 6' }),
  );
  expect(problems).toEqual([]);
  const teams = [
    { ...team, units: [{ relicId: 'hero', x: 3, ...unit }] },
    { units: [{ relicId: parts.relics?.[0].id ?? 'dummy', x: 3 }] },
  ];
  return explain(pack, { teams, clock });
}

describe.each(['realtime', 'tactics'])('in %s', (clock) => {
  test.each([
    ['range: 1', 'no target was within its range of 1'],
    ['target: { prefer: farthest }', "within its owner's attack_range"],
    ['range: 30, warmup: 20', 'its warmup of 20 s was not over'],
    ['range: 30, costs: { resource: 50 }', 'it costs 50 resource, and its owner held 0 at most'],
    ['range: 30, costs: { health: 5000 }', 'could not pay 5000 health'],
    ['range: 30, useCondition: time > 100', 'its useCondition did not hold: time > 100'],
    ['range: 30, targetCondition: target.has.mage', 'its targetCondition did not hold: target.has.mage'],
    ['range: 30, target: {}, targetCondition: target.has.mage', 'its targetCondition did not hold'],
    ['range: 30, target: { hasTags: [mage] }', 'passed the filters of its "target"'],
    ["range: 30, useCondition: 'abs(random() - 0.5) < 1e-9'", 'a random condition failed'],
    ['activation: self', 'not yet fighting'],
    ['activation: self, zone: { shape: circle, radius: 1 }', 'its zone held nobody'],
    ['activation: triggered, trigger: kill', 'its trigger "kill" never happened'],
    ['activation: triggered, trigger: round_start, useCondition: amount > 5', 'its useCondition did not hold'],
  ])('an ability with "%s" is never cast, since %s', (ability, reason) => {
    expect(duel({ ability, clock }).units[0].abilities).toEqual([
      { id: 'skill', casts: 0, reasons: [expect.stringContaining(reason)] },
    ]);
  });

  test("a guildmaster's spells have their reasons too", () => {
    const guildmasters = [entry('chief', 'spells: [{ abilityId: hex }, { abilityId: skill, castWhen: time > 99 }]')];
    const { units } = duel({ clock, guildmasters, team: { guildmasterId: 'chief' } });
    expect(units[2].abilities.map(({ reasons }) => reasons)).toEqual([
      ['it has no castWhen, so only a command casts it'],
      [expect.stringContaining('its castWhen did not hold: time > 99')],
    ]);
  });

  test('inspecting a battle does not alter it, and no ability goes uncast without an obstacle', () => {
    const rules = compileRules(starter);
    const teams = sampleOf(teamsOf(starter, 4), 20);
    for (const [place, a] of teams.entries()) {
      const battle = { teams: [a, teams.at(place - 1)], clock };
      const input = freezeInput(rules, battle);
      expect(inspectBattle(rules, input, '1').result.hash).toBe(runBattle(rules, input, '1').hash);
      if (clock === 'realtime')
        expect(JSON.stringify(explain(starter, battle).units)).not.toContain('a random condition');
    }
  });
});

test('an ability may be crowded out, silenced or interrupted', () => {
  const reasons = (parts) => duel(parts).units[0].abilities.map((ability) => ability.reasons.join());
  expect(reasons({ relic: 'abilityIds: [skill, hex]', ability: 'range: 30, cooldown: 0' })[1]).toContain(
    'an earlier ability',
  );
  expect(reasons({ passive: 'components: [{ type: control }]', ability: 'range: 30' })[0]).toContain(
    'kept its owner from casting',
  );
  const stunner = {
    ability: 'range: 30, castTime: 2',
    effect: 'duration: 9, components: [{ type: control }]',
    relics: [entry('witch', 'attack: { kind: none }, abilityIds: [stun]')],
    abilities: [entry('stun', 'range: 30, warmup: 1, cooldown: 9, actions: [{ type: apply_effect, effectId: curse }]')],
  };
  expect(reasons(stunner)).toEqual(['it was begun, but interrupted by a control effect']);
});

test('the story tells each deed, and attributes are shown by source', () => {
  const explanation = duel({
    relic: 'tags: [mage], attributes: { attack_damage: 100, attack_speed: 9 }',
    ability: 'range: 30, usesPerBattle: 1, actions: [{ type: damage, amount: 1500 }]',
    passive: 'components: [{ type: modify, modifiers: { attack_damage: { percentMult: 0.5 }, attack_speed: 5 } }]',
    items: [entry('axe', 'modifiers: { attack_damage: { flat: 20, percentAdd: 0.1 } }')],
    traits: [entry('mages', 'tag: mage, tiers: [{ count: 1, modifiers: { attack_damage: -10 } }]')],
    unit: { itemIds: ['axe'] },
  });
  expect(explanation.story.map(({ text }) => text)).toEqual([
    'Team a has the trait mages, with a count of 1',
    'a:hero has talent',
    'a:hero casts skill at b:dummy',
    'a:hero hits b:dummy with skill for 1500 untyped, leaving 0',
    '500 of the damage to b:dummy is overkill',
    'b:dummy dies, killed by a:hero',
  ]);
  const text = describeExplanation(explanation);
  expect(text).toContain(
    '181.5: base 100, +20 +10% from item axe, -10 from trait mages (1), ×1.5 from effect talent\n',
  );
  expect(text).toContain('10: base 9, +5 from effect talent, clamped\n');
  expect(text).toMatch(/skill +cast once/);
});
