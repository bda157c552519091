import type { BotBehaviour } from '#server';
import { type Explorer, nearestFirst, setOut } from './expedition.js';

type Behaviour = BotBehaviour<Explorer>;

/** Works a node near home. `occupy` suits every node, guarded or not. */
const gather: Behaviour = {
  name: 'gather',
  weight: 2,
  async run(bot) {
    const trip = await setOut(bot);
    const nodes = (await trip?.look())?.filter(({ kind }) => kind === 'node') ?? [];
    await trip?.send('occupy', bot.dice.pick(nodes.slice(0, 3)));
  },
};

/** Attacks a monster, or now and then plunders a neighbour. */
const hunt: Behaviour = {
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

/** Takes its alliance's next step towards a city: capture a camp, build it, declare war, rally, attack. */
const besiege: Behaviour = {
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

/** Now and then a guild with nothing out moves next to a node. */
const relocate: Behaviour = {
  name: 'relocate',
  weight: 1,
  async run(bot) {
    if (!bot.dice.chance(0.2)) return;
    const trip = await setOut(bot);
    if (!trip || trip.marches.length + trip.incoming.length > 0 || trip.nextMoveAt !== null) return;
    const node = bot.dice.pick((await trip.look()).filter(({ kind }) => kind === 'node'));
    const { moveCost } = await bot.call('worlds.list');
    if (node && bot.affords(moveCost))
      await bot.call('worlds.moveHome', { worldId: trip.worldId, x: node.x, y: node.y + 1 });
  },
};

export default [gather, hunt, besiege, relocate];
