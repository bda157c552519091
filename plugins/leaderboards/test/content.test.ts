import { readPack } from 'guildhall/server';
import { expect, test } from 'vitest';
import { packWith } from '../../../test/support/live-game.js';

const DAILY = `calendar: { cron: '0 0 * * *' }`;
const entries = (common, list) => list.map((fields, n) => `- { id: e${n}, name: E, ${common}, ${fields} }`).join('\n');
const tiers = (...ranks) => `tiers: [${ranks.map((rank) => `{ upToRank: ${rank}, rewards: { gems: 1 } }`).join()}]`;

test('a board or a raid that could never pay as written is refused at its line', async () => {
  const pack = packWith({
    'leaderboards/bad.yaml': entries('counterId: marks', [tiers(1), `${DAILY}, ${tiers(5, 5)}`]),
    'raids/bad.yaml': entries('encounterId: dragon-gate, health: 5', [
      `${DAILY}, price: { gold: 0 }`,
      'attempts: 1, calendar: { startsAt: 2030-01-01T00:00 }',
      `${DAILY}, price: { gold: 1 }, attemptsReset: { cron: '0 0 * * *' }`,
    ]),
  });
  const refusal = await readPack(pack).then(String, ({ message }) => message);
  for (const expected of [
    /leaderboards\/bad.yaml:1:.*no "calendar" that ends/,
    /leaderboards\/bad.yaml:2:.*more than the 5/,
    /raids\/bad.yaml:1:.*"attempts" or a "price"/,
    /raids\/bad.yaml:2:.*never ends/,
    /raids\/bad.yaml:3:.*no "attempts" to reset/,
  ])
    expect(refusal).toMatch(expected);
});
