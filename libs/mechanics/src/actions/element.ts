import { defineAction } from '../define.js';

export const element = defineAction({
  type: 'element',
  version: 1,
  description: 'Puts an element on the spot, on the cell under a unit, or on every cell of the zone.',
  actsOn: 'cells',
  schema: ({ ref, magic }) => ({
    elementId: ref('elements').describe('The element.'),
    magic: magic.describe('Its enchantment.'),
  }),
  compile({ elementId, magic }, engine) {
    return (context) => engine.dropElement(context, elementId, magic);
  },
});
