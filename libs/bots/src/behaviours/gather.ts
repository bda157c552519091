import type { Behaviour } from '../bot.js';
import { setOut } from './expedition.js';

/** Works a node near home. `occupy` suits every node, guarded or not. */
export const gather: Behaviour = {
  name: 'gather',
  weight: 2,
  async run(bot) {
    const trip = await setOut(bot);
    const nodes = (await trip?.look())?.filter(({ kind }) => kind === 'node') ?? [];
    await trip?.send('occupy', bot.dice.pick(nodes.slice(0, 3)));
  },
};
