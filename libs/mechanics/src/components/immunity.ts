import { defineComponent } from '../define.js';
import { effectFilter } from '../shared.js';

export const immunity = defineComponent({
  type: 'immunity',
  version: 1,
  description: 'Refuses new effects, or damage.',
  schema: ({ z, polarity, refs }) => ({
    polarity: polarity.optional().describe('Refuses effects of this polarity.'),
    tags: refs('tags').describe('Refuses effects with one of these tags; with a polarity, both must match.'),
    damage: z.boolean().default(false).describe('Refuses all damage.'),
  }),
  compile(settings, effect) {
    if (settings.damage) effect.addStatus('invulnerable');
    if (settings.polarity !== undefined || settings.tags.length > 0) effect.refuseEffects(effectFilter(settings));
  },
});
