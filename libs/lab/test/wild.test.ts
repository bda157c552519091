import { expect, test } from 'vitest';
import { buildPack } from '#content';
import { describeExplanation, compilePack, explainBattle, replayFileOf } from '#lab';
import { freezeInput, inspectBattle, runBattle } from '#sim';
import { reviewDesign } from '../../content/src/lint/design/review.js';
import { sampleOf, teamsWithWavesOf } from '../../sim/test/support/teams.js';
import { wildPacks } from '../../sim/test/support/wild-content.js';

const packs = sampleOf(wildPacks, 12);

test('any pack can be reviewed, and each finding is a finished sentence', () => {
  const findings = packs.flatMap((pack) => {
    const { problems, warnings } = buildPack(pack, reviewDesign);
    return [...problems, ...warnings].map(({ message }) => message);
  });
  expect(findings.length).toBeGreaterThan(packs.length);
  expect(findings.filter((message) => /undefined|NaN|Infinity|[^.?]$/.test(message))).toEqual([]);
});

test.each(['realtime', 'tactics'])('in %s, any battle can be explained, and its hits agree with its log', (clock) => {
  let hitsSeen = 0;
  for (const pack of packs) {
    const compiled = compilePack(pack);
    const input = freezeInput(compiled.rules, { teams: sampleOf(teamsWithWavesOf(pack, 3), 2), clock });
    const { result, units } = inspectBattle(compiled.rules, input, '1');
    expect(result.hash).toBe(runBattle(compiled.rules, input, '1').hash);
    const { log, hits, explanations } = replayFileOf(compiled, input, '1', result, '');
    expect(describeExplanation(explainBattle(pack, log, units))).not.toMatch(/undefined|NaN/);
    for (const [place, index] of Object.entries(hits)) {
      const { channel, amount, outcome = 'hit' } = log.events[place];
      const explained = explanations[index];
      // The log holds at most about 20 million.
      const isRight = !channel || amount > 2e7 || Math.abs(explained.channels[channel] - amount) < 0.011;
      if (explained.outcome !== outcome || !isRight) expect.fail(`Event ${place} is not ${JSON.stringify(explained)}.`);
      hitsSeen++;
    }
  }
  expect(hitsSeen).toBeGreaterThan(100);
});
