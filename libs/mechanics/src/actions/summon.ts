import { defineAction } from '../define.js';
import type { Script } from '../engine.js';

export const summon = defineAction({
  type: 'summon',
  version: 1,
  description: "Adds units to self's side. They move, fight and are targeted like any other.",
  actsOn: 'spot',
  schema: ({ z, ref, refs, seconds, orFormula }) => ({
    relicId: ref('relics').describe('The relic that they carry.'),
    count: orFormula(z.int().min(1).max(200)).default(1).describe('How many, rounded down.'),
    beside: z.enum(['self', 'target']).default('self').describe('Where they appear.'),
    duration: orFormula(seconds.positive()).optional().describe('Seconds until they leave; by default they stay.'),
    maxAlive: z.int().min(1).optional().describe('Self summons no more of this relic while it has so many.'),
    effectIds: refs('effects').describe("Effects that self puts on each, which can scale it by self's attributes."),
  }),
  compile({ relicId, count, beside, duration, maxAlive, effectIds }, engine) {
    const countOf = engine.formula(count);
    const secondsOf = duration === undefined ? undefined : engine.formula(duration);
    const onArrival: Script = (context) => effectIds.forEach((id) => engine.applyEffect(context, id));
    return (context) => {
      const seconds = secondsOf?.(context);
      engine.summon(context, { relicId, count: countOf(context), beside, seconds, maxAlive, onArrival });
    };
  },
});
