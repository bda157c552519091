import { describe, expect, test } from 'vitest';
import { arena, CLOCKS, fought, modify, once, striker, triggered } from '../support/arena.js';

const wolf = { id: 'wolf', attributes: { max_health: 100, attack_damage: 100, move_speed: 3 } };
const call = (more = {}) => ({ type: 'summon', relicId: 'wolf', ...more });
const summoner = (summon, more = {}) => ({
  relics: [wolf],
  abilities: [triggered('call', 'battle_start', [call(summon)])],
  a: [{ x: 5, abilityIds: ['call'] }],
  ...more,
});

describe.each(CLOCKS)('in %s', (clock) => {
  test('summons appear beside their owner, walk to the enemy and win', () => {
    const { winner, report, events } = fought(clock, 30, summoner({ count: 2 }));
    const [owner, , ...wolves] = events('spawn');
    expect(winner).toBe('a');
    expect(report.slice(2)).toMatchObject(Array(2).fill({ team: 'a', relicId: 'wolf', summoner: 0 }));
    expect(wolves.map(({ x, y }) => Math.hypot(x - owner.x, y - owner.y) <= 1)).toEqual([true, true]);
    expect(events('summon')).toMatchObject([2, 3].map((unit) => ({ unit, source: 0, cause: 'call' })));
  });

  test('they are targeted', () => {
    const { events } = fought(
      clock,
      10,
      summoner({ beside: 'target', to: { side: 'enemies' } }, { b: [striker(100)] }),
    );
    expect(events('death')[0]).toMatchObject({ unit: 2, killer: 1 });
  });

  test('one whose time is up leaves without dying', () => {
    const setup = summoner({ duration: 1.5 });
    setup.abilities.push(triggered('mourn', 'ally_died', [{ type: 'heal', amount: 1 }]));
    setup.a[0].abilityIds.push('mourn');
    const { events, report } = fought(clock, 5, setup);
    expect([events('dismiss'), events('death'), events('cast').length]).toMatchObject([[{ tick: 45, unit: 2 }], [], 1]);
    expect(report[2].diedAtTick).toBe(null);
  });

  test('a unit that splits as it dies fights on', () => {
    const { winner } = fought(clock, 30, {
      relics: [wolf],
      abilities: [triggered('split', 'death', [call({ count: 2 })]), once('smite', [{ type: 'kill' }])],
      a: [{ abilityIds: ['split'] }],
      b: [{ abilityIds: ['smite'] }],
    });
    expect(winner).toBe('a');
  });

  test("they scale with their summoner, get the team's artifacts, and stop at maxAlive", () => {
    const { events, hits } = fought(clock, 8, {
      relics: [wolf],
      effects: [{ id: 'bond', components: [modify({ max_health: 'self.ability_power' })] }],
      artifacts: [{ id: 'drum', modifiers: { attack_damage: -90 } }],
      abilities: [
        { id: 'call', range: 20, cooldown: 1, actions: [call({ count: 2, maxAlive: 3, effectIds: ['bond'] })] },
      ],
      a: [{ abilityIds: ['call'], attributes: { ability_power: 70 } }],
      teamA: { artifactIds: ['drum'] },
    });
    expect(events('health').map(({ health }) => health)).toEqual([170, 170, 170]);
    expect(hits('wolf')[0]).toBe(10);
  });
});

test('a summon that summons its like on arrival does so once', () => {
  const fight = arena(summoner({}, { relics: [{ ...wolf, abilityIds: ['call'] }] }));
  expect(fight.events('summon')).toHaveLength(1);
});

test('summoning without end is an error that names the relic', () => {
  expect(() => arena(summoner({ count: 'self.max_health * 1000' }))).toThrow(
    'At tick 0, another "wolf" passes the limit of 1000 living units on a side.',
  );
});
