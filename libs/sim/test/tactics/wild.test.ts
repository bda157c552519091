import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileRules, freezeInput, openLive } from '#sim';
import { sampleOf, teamsWithWavesOf } from '../support/teams.js';
import { wildPacks } from '../support/wild-content.js';

function expectSound({ units, grid }) {
  const bodies = units.filter(({ alive }) => alive);
  expect(new Set(bodies.map(({ x, y }) => `${x} ${y}`)).size).toBe(bodies.length);
  for (const { x, y, health, maxHealth, pools } of bodies) {
    const isInBounds =
      health <= maxHealth && Object.values(pools).every(({ value, max }) => value >= 0 && value <= max);
    expect([grid.rows[y][x], isInBounds]).toEqual(['.', true]);
  }
}

test('with mechanics thrown together at random, battles end, and each body keeps a floor cell to itself', () => {
  const battles = wildPacks.chain((pack) =>
    fc.tuple(fc.constant(pack), teamsWithWavesOf(pack, 4), teamsWithWavesOf(pack, 4)),
  );
  const count = 40 * Number(process.env.GUILDHALL_FUZZ_SCALE ?? 1);
  let fought = 0;
  for (const [pack, ...teams] of sampleOf(battles, count)) {
    const rules = compileRules(pack);
    try {
      const live = openLive(rules, freezeInput(rules, { teams, clock: 'tactics' }), '1');
      for (; !live.winner; live.playAiTurn()) expectSound(live.view(live.activeSide));
      fought++;
    } catch (error) {
      if (!/set each other off/.test(error.message)) throw error;
    }
  }
  expect(fought).toBeGreaterThan(count / 2);
});
