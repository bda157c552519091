// Every operation of players and operators, in an order in which each succeeds.
import { account, purchases } from './account.js';
import { releases, reports, staff } from './live-ops.js';
import { battles, economy, liveGame, roster, saves } from './own-guild.js';
import { changePlayers, lookUpPlayers, removePlayers } from './support.js';
import { alliancesAndWorld, friends } from './together.js';

/** The operations that the tour leaves out, by the reason. */
export const LEFT_OUT: Record<string, string[]> = {
  'It needs a purchase that is held.': ['admin.purchases.deliver'],
  'They need a captured camp, as in the `siege` benchmark.': ['wars.buildCamp', 'wars.declare'],
  'It needs a boss that has fallen.': ['raids.claim'],
  'It needs a tile that is known to be free.': ['worlds.moveHome'],
  'It needs a day without a login.': ['admin.logins.restoreStreak'],
  'They need a plugin that throws.': ['admin.messages.retry', 'admin.messages.retryAll'],
  'It reads every guild, and the `analytics` benchmark times it.': ['admin.players.mailSegment'],
};

export const PARTS = [
  economy,
  saves,
  roster,
  battles,
  liveGame,
  friends,
  alliancesAndWorld,
  lookUpPlayers,
  reports,
  changePlayers,
  staff,
  purchases,
  account,
  removePlayers,
  releases,
];
