import type { Behaviour } from '../bot.js';
import { setOut } from './expedition.js';

/** Attacks a monster, or now and then plunders a neighbour. */
export const hunt: Behaviour = {
  name: 'hunt',
  weight: 2,
  async run(bot) {
    const trip = await setOut(bot);
    if (!trip) return;
    const { home, now, worldId } = trip;
    const objects = await trip.look();
    const prey = objects.find(
      ({ kind, id, allianceId, shieldUntil = 0 }) =>
        kind === 'home' && id !== home.id && shieldUntil < now && (!allianceId || allianceId !== home.allianceId),
    );
    if (prey && bot.dice.chance(0.3)) await trip.send('plunder', prey);
    else
      await trip.send(
        'occupy',
        objects.find(({ kind }) => kind === 'monster'),
      );
    await bot.call('worlds.reports', { worldId, limit: 10 });
  },
};
