import type { Behaviour } from '../bot.js';
import { nearestFirst, setOut } from './expedition.js';

/** Takes its alliance's next step towards a city: capture a camp, build it, declare war, rally, attack. */
export const besiege: Behaviour = {
  name: 'besiege',
  weight: 2,
  async run(bot) {
    const trip = await setOut(bot);
    const allianceId = trip?.home.allianceId;
    if (!trip || !allianceId) return undefined;
    const { worldId, home, marches } = trip;
    const { holdings, wars } = await bot.call('worlds.alliance', { worldId, allianceId });
    const cities = (await bot.call('worlds.cities', { worldId })).cities.filter(
      (city) => city.allianceId !== allianceId,
    );
    const camp = holdings.find(({ cityId }) => cities.some(({ id }) => id === cityId));
    const city = camp ? cities.find(({ id }) => id === camp.cityId) : nearestFirst(cities, home)[0];
    const war = wars.find(({ cityId, phase }) => cityId === city?.id && (phase === 'declared' || phase === 'siege'));

    const waiting = marches.find(({ stateName, order }) => stateName === 'rallied' && order?.type !== 'deploy');
    if (waiting && (!war || waiting.vessels.every(({ health }) => health === 0))) {
      return bot.call('marches.order', { worldId, marchId: waiting.id, order: 'transport' });
    }
    if (!city) return undefined;
    if (!camp) {
      const camps = (await trip.look(city)).filter(({ kind }) => kind === 'camp');
      return trip.send('siege', camps.find((other) => !other.allianceId) ?? bot.dice.pick(camps));
    }
    if (war?.phase === 'declared') return trip.send('rally', camp, bot.dice.chance(0.7) ? 'main' : 'demolition');
    if (war && waiting)
      return bot.call('marches.order', { worldId, marchId: waiting.id, order: 'siege', x: city.x, y: city.y });
    if (war) return trip.send('siege', city);
    if (camp.built) return bot.call('wars.declare', { worldId, cityId: city.id });
    return bot.call('wars.buildCamp', { worldId, campId: camp.id });
  },
};
