import { defineComponent } from '../define.js';

export const copy = defineComponent({
  type: 'copy',
  version: 1,
  description: 'Gives the bearer the relic of the target of the ability that applied the effect.',
  schema: () => ({}),
  compile: (_, effect) => effect.takeForm(({ aim }) => aim.relicId),
});

export const transform = defineComponent({
  type: 'transform',
  version: 1,
  description: "The bearer takes a relic's numbers, attack and tags, and adds its abilities and passives to its own.",
  schema: ({ ref }) => ({ relicId: ref('relics').describe('The relic that it turns into.') }),
  compile: ({ relicId }, effect) => effect.takeForm(() => relicId),
});
