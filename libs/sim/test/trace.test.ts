import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { compileRules, decodeLog, encodeLog, freezeInput, runBattle, Tracer, unpackLog } from '../src/index.js';
import { readPack } from '../../../test/support/packs.js';

const { pack } = await readPack(STARTER_PACK);
const team = (...ids) => ({ units: ids.map((relicId) => ({ relicId })) });
const teams = [team('gale-wraps', 'ember-tome', 'barn-door'), team('night-dagger', 'tower-shield', 'wyrm-heart')];

test.each(['realtime', 'tactics'])('in %s, a traced hit is the one that the log shows', (clock) => {
  const rules = compileRules(pack);
  const input = freezeInput(rules, { teams, clock });
  const { log, hash } = runBattle(rules, input, 's');
  const stored = unpackLog(encodeLog(log));
  expect(stored).toEqual(log);
  const hits = [...decodeLog(encodeLog(log)).events.entries()].filter(
    ([, { type }]) => type === 'damage' || type === 'miss',
  );
  expect(hits.length).toBeGreaterThan(30);
  const wanted = hits.filter(([place, { type }]) => type === 'miss' || place % 3 > 0);
  rules.tracer = new Tracer(
    stored,
    wanted.map(([place]) => place),
  );
  expect(runBattle(rules, input, 's').hash).toBe(hash);
  const traces = rules.tracer.traces();
  for (const [index, [, event]] of wanted.entries()) {
    const { outcome, channels, stages, factor } = traces[index];
    expect(outcome).toBe(event.outcome ?? 'hit');
    if (event.type === 'miss') continue;
    expect(channels[event.channel]).toBeCloseTo(event.amount, 1);
    if (stages.length > 0) expect(stages.at(-1).channels[event.channel] * factor).toBeCloseTo(event.amount, 1);
  }
  expect(() => new Tracer(stored, [0])).toThrow('no "damage" or "miss"');
});
