import { randomUUID } from 'node:crypto';
import { BEHAVIOURS, Population, type PopulationOptions } from '#bots';
import { atEnd } from '../servers/deployments.js';

export const CITY = { x: 16, y: 16 };
export const GARRISON = 1_000_000;

/** A small world in which a siege begins within seconds, and never ends. */
export const ENDLESS_SIEGE = {
  side: 64,
  recruitSeconds: 1,
  campBuildSeconds: 0,
  noticeSeconds: 0,
  guardPauseSeconds: 0,
  camp: { garrison: 0, durability: 1 },
  city: { garrison: GARRISON, garrisonEncounterId: 'bandit-toll' },
};

/** Bots that have settled round the city, and that only form alliances and besiege. */
export async function besiegers(options: Omit<PopulationOptions, 'secret'>) {
  const behaviours = BEHAVIOURS.filter(({ name }) => name === 'join' || name === 'besiege');
  const population = await Population.signIn({ ...options, secret: randomUUID(), behaviours });
  atEnd(() => population.close());
  const { worlds } = await population.bots[0]!.call('worlds.list');
  const worldId = worlds[0]!.id;
  for (const bot of population.bots) await bot.call('worlds.join', { worldId, ...CITY });
  return { population, worldId };
}
