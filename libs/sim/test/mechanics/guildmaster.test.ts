import { expect, test } from 'vitest';
import { arena, healthOf, ticksOf } from '../support/arena.js';

const led = (spell, more = {}) =>
  arena({
    settings: { drawSeconds: 5 },
    abilities: [{ id: 'smite', cooldown: 2, warmup: 0.1, actions: [{ type: 'damage', amount: 'self.ability_power' }] }],
    guildmasters: [{ id: 'coach', attributes: { ability_power: 40 }, spells: [{ abilityId: 'smite', ...spell }] }],
    b: [{}, { x: 5 }],
    ...more,
    teamA: { guildmasterId: 'coach', ...more.teamA },
  });
const smite = (tick, target) => ({ tick, team: 'a', abilityId: 'smite', target });

test('a spell casts itself when its condition holds, and recharges by time', () => {
  const fight = led({ castWhen: 'time >= 1' }).until(149);
  expect(ticksOf(fight.events('cast'))).toEqual([30, 90]);
  expect(fight.b[0].health).toBe(920);
});

test('a command casts at its tick and target; a refusal names the check and costs nothing', () => {
  const fight = led({}, { commands: [smite(20, 2), smite(1), smite(5, 0), smite(10, 2), smite(80, 99)] }).until(100);
  expect(ticksOf(fight.events('cast'))).toEqual([10]);
  expect(fight.events('refusal').map(({ check }) => check)).toEqual(['warmup', 'target', 'cooldown', 'target']);
  expect(healthOf(fight.b)).toEqual([1000, 960]);
});

test('a command given while the battle runs does the same', () => {
  const fight = led({}).until(5);
  fight.clock.command(smite(10, 2));
  expect(fight.until(20).events('damage')).toEqual(
    led({}, { commands: [smite(10, 2)] })
      .until(20)
      .events('damage'),
  );
  expect(fight.b[1].health).toBe(960);
});

test('a spell that recharges by battles sits out that many', () => {
  let spellRecharge = {};
  const used = [1, 2, 3, 4].map(() => {
    const result = led({ castWhen: true, rechargeBattles: 2 }, { teamA: { spellRecharge } }).result();
    [spellRecharge] = result.spellRecharge;
    return result.report.at(-1).damageDealt.physical > 0;
  });
  expect(used).toEqual([true, false, false, true]);
});
