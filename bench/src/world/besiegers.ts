import { randomUUID } from 'node:crypto';
import { behavioursOf, Population, type PopulationOptions } from '#bots';
import { standardPlugins } from '#plugins';
import { atEnd } from '../servers/deployments.js';

export const CITY = { x: 16, y: 16 };
export const GARRISON = 1_000_000;

/** A small world in which a siege begins within seconds, and never ends. */
export const ENDLESS_SIEGE = {
  side: 64,
  recruitSeconds: 1,
  campBuildSeconds: 0,
  noticeSeconds: 0,
  siegeCooldownSeconds: 0,
  guardPauseSeconds: 0,
  camp: { garrison: 0, durability: 1 },
  builtCamp: {},
  cityLevels: [],
  city: { garrison: GARRISON, garrisonEncounterId: 'bandit-toll' },
};

/** Bots of so many alliances that have settled round the city, and do nothing but besiege it. */
export async function besiegers(alliances: number, options: Omit<PopulationOptions, 'plugins' | 'secret' | 'seed'>) {
  const behaviours = (await behavioursOf(standardPlugins)).filter(({ name }) => name === 'besiege');
  const population = await Population.signIn({
    ...options,
    plugins: standardPlugins,
    seed: 'siege',
    secret: randomUUID(),
    behaviours,
  });
  atEnd(() => population.close());
  const { worlds } = await population.bots[0]!.call('worlds.list');
  const worldId = worlds[0]!.id;
  const allianceIds: string[] = [];
  for (const [number, bot] of population.bots.entries()) {
    const allianceId = allianceIds[number % alliances];
    if (allianceId) await bot.call('alliances.join', { allianceId });
    else allianceIds.push((await bot.call('alliances.create', { name: `Besiegers ${number}`, open: true })).id);
    await bot.call('worlds.join', { worldId, ...CITY });
  }
  return { population, worldId };
}
