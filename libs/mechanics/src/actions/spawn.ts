import { defineAction } from '../define.js';

export const spawn = defineAction({
  type: 'spawn',
  version: 1,
  description: "Puts an object of self's side on the spot, or on the nearest free cell. For a fighter, use `summon`.",
  actsOn: 'spot',
  schema: ({ ref }) => ({ relicId: ref('relics').describe('A relic with "object".') }),
  compile({ relicId }, engine) {
    return (context) => engine.placeObject(context, relicId);
  },
});
