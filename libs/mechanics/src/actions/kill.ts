import { defineAction } from '../define.js';

export const kill = defineAction({
  type: 'kill',
  version: 1,
  description: 'Kills a unit, past immunity and shields. No healing in the same tick saves it.',
  schema: () => ({}),
  compile: (_, engine) => (context) => engine.kill(context),
});
