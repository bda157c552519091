// What the behaviours of the map share.
import type { OutputOf, z } from '#contract';
import type { Bot } from '#server';
import type { worldContract } from '../contract/index.js';

export type Explorer = Bot<typeof worldContract>;
type Operations = typeof worldContract.operations;

const SIGHT = 48;

type Place = { x: number; y: number };
type Sighting = OutputOf<Operations['viewWorld']>['objects'][number];

export interface Expedition extends OutputOf<Operations['getHome']> {
  readonly worldId: string;
  /** What lies round a place, the nearest first. */
  look(at?: Place): Promise<Sighting[]>;
  /** Sends vessels from home, if it has any to spare. */
  send(
    order: z.input<Operations['sendMarch']['input']>['order'],
    to: Place | undefined,
    role?: 'main' | 'demolition',
  ): Promise<unknown>;
}

export const nearestFirst = <T extends Place>(places: T[], to: Place): T[] =>
  places.toSorted((a, b) => Math.hypot(a.x - to.x, a.y - to.y) - Math.hypot(b.x - to.x, b.y - to.y));

/** Vessels that are away cannot fight at home, so only every other guild marches with its lineup. */
function spareLineup({ guild, catalogue }: Explorer) {
  const kept = guild.name.length % 2 === 0 ? [] : guild.lineup.map(({ vesselId }) => vesselId);
  return guild.roster
    .filter(({ vesselId, equippedRelicId, away }) => equippedRelicId && !away && !kept.includes(vesselId))
    .slice(0, catalogue.settings.lineupSize)
    .map(({ vesselId }) => ({ vesselId }));
}

/** Joins the newest world, if the guild has not. */
export async function setOut(bot: Explorer): Promise<Expedition | undefined> {
  const world = (await bot.call('worlds.list')).worlds.at(-1);
  if (!world) return undefined;
  const worldId = world.id;
  if (!world.joined) {
    const city = bot.dice.pick((await bot.call('worlds.cities', { worldId })).cities);
    const near = (middle: number) => Math.max(0, middle + bot.dice.below(SIGHT) - SIGHT / 2);
    await bot.call('worlds.join', { worldId, ...(city && { x: near(city.x), y: near(city.y) }) });
  }
  const state = await bot.call('worlds.home', { worldId });
  return {
    ...state,
    worldId,
    async look(at: Place = state.home) {
      const corner = { x: Math.max(0, at.x - SIGHT / 2), y: Math.max(0, at.y - SIGHT / 2) };
      return nearestFirst(
        (await bot.call('worlds.view', { worldId, ...corner, width: SIGHT, height: SIGHT })).objects,
        at,
      );
    },
    async send(order, to, role) {
      await bot.call('guild.get');
      const lineup = spareLineup(bot);
      return to && lineup.length > 0 && bot.call('marches.send', { worldId, lineup, order, x: to.x, y: to.y, role });
    },
  };
}
