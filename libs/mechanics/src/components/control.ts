import { defineComponent } from '../define.js';

const STATUSES = { move: 'cannotMove', attack: 'cannotAttack', cast: 'cannotCast' } as const;

export const control = defineComponent({
  type: 'control',
  version: 1,
  description: 'Takes away what the bearer can do.',
  schema: ({ z }) => ({
    prevents: z
      .array(z.enum(['move', 'attack', 'cast']))
      .min(1)
      .default(['move', 'attack', 'cast'])
      .describe('All three make a stun.'),
  }),
  compile({ prevents }, effect) {
    for (const what of prevents) effect.addStatus(STATUSES[what]);
  },
});
