import { defineAction } from '../define.js';
import type { ActiveEffect } from '../engine.js';
import { effectFilter } from '../shared.js';

const worstFirst = (a: ActiveEffect, b: ActiveEffect) => b.definition.tier - a.definition.tier || b.endsAt - a.endsAt;

export const dispel = defineAction({
  type: 'dispel',
  version: 1,
  description: 'Removes effects: the highest tier first, then the longest remaining.',
  schema: ({ z, polarity, refs }) => ({
    polarity: polarity.optional().describe('Only effects of this polarity.'),
    tags: refs('tags').describe('Only effects with one of these tags.'),
    power: z.int().min(0).default(1).describe('The highest tier that it removes.'),
    maxCount: z.int().min(0).default(0).describe('The most effects that it removes; 0 is all.'),
  }),
  compile(settings, engine) {
    const matches = effectFilter(settings);
    const isRemovable = ({ definition, isPassive }: ActiveEffect) =>
      !isPassive && !definition.unremovable && definition.tier <= settings.power && matches(definition);
    const choose = (effects: readonly ActiveEffect[]) =>
      effects
        .filter(isRemovable)
        .sort(worstFirst)
        .slice(0, settings.maxCount || Infinity);
    return (context) => engine.removeEffects(context, choose);
  },
});
