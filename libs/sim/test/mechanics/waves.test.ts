import { describe, expect, test } from 'vitest';
import { CLOCKS, fought, striker, ticksOf } from '../support/arena.js';

const relics = [{ id: 'imp', ...striker(5, { attributes: { max_health: 100 } }) }];
const wave = (more = {}) => ({ units: [{ relicId: 'imp' }, { relicId: 'imp' }], ...more });

describe.each(CLOCKS)('in %s', (clock) => {
  test('each wave comes when the one before is dead, and the last decides', () => {
    const { winner, events, report } = fought(clock, 60, {
      relics,
      a: [striker(1000)],
      teamB: { waves: [wave(), wave({ time: 59 })] },
    });
    const deaths = ticksOf(events('death'));
    expect([winner, deaths.length, ticksOf(events('wave'))]).toEqual(['a', 5, [deaths[0], deaths[2]]]);
    expect(report.map((unit) => unit.wave)).toEqual([undefined, undefined, 1, 1, 2, 2]);
  });

  test('reinforcements come by time, or by a formula over the leader, and fight', () => {
    const waves = [wave({ when: 'self.health_share < 0.5' }), wave({ time: 0.5 })];
    const { events, hits } = fought(clock, 8, { relics, a: [striker(200)], teamB: { waves } });
    const wounded = events('damage').find(({ unit, health }) => unit === 1 && health < 500);
    expect(events('wave')).toMatchObject([
      { team: 'b', wave: 2, tick: 15 },
      { team: 'b', wave: 1, tick: wounded.tick },
    ]);
    expect(hits('imp').length).toBeGreaterThan(4);
  });
});
