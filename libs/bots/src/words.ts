import type { Dice } from './dice.js';

const MOODS =
  'Ashen Gilded Hollow Restless Sable Thorned Wandering Unbowed Salted Ember Moonlit Rusted Verdant Last Quiet Storm'.split(
    ' ',
  );
const EMBLEMS =
  'Lantern Anvil Heron Banner Kettle Compass Badger Bell Oar Thistle Gauntlet Moth Key Stag Candle Bridge'.split(' ');
const BANDS = 'Company Lodge Wardens Circle Rangers Order Fellows Watch'.split(' ');

export const guildName = (dice: Dice) => [MOODS, EMBLEMS, BANDS].map((words) => dice.pick(words)).join(' ');
