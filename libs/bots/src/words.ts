import { type Guildhall, isProblem } from '#client';
import type { Dice } from './dice.js';

const MOODS =
  'Ashen Gilded Hollow Restless Sable Thorned Wandering Unbowed Salted Ember Moonlit Rusted Verdant Last Quiet Storm'.split(
    ' ',
  );
const EMBLEMS =
  'Lantern Anvil Heron Banner Kettle Compass Badger Bell Oar Thistle Gauntlet Moth Key Stag Candle Bridge'.split(' ');
const BANDS = 'Company Lodge Wardens Circle Rangers Order Fellows Watch'.split(' ');

export const guildName = (dice: Dice) => [MOODS, EMBLEMS, BANDS].map((words) => dice.pick(words)).join(' ');

/** Names a new guild, and returns it. A guild that has a name keeps it, and a name that is taken gets a number. */
export async function ensureNamed(game: Guildhall, name: string) {
  const guild = await game.call('guild.get');
  if (!(await game.call('guild.name')).isDefault) return guild;
  return game.call('guild.rename', { name }).catch((error: unknown) => {
    if (!isProblem(error, 'name_taken')) throw error;
    return game.call('guild.rename', { name: `${name.slice(0, 21)} ${parseInt(guild.id.slice(0, 8), 16)}` });
  });
}
