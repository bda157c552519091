// The contracts of the standard plugins, for clients. Nothing here needs the server.
import { alliancesContract } from './alliances/contract/index.js';
import { arenaContract } from './arena/contract.js';
import { campaignsContract } from './campaigns/contract.js';
import { friendsContract } from './friends/contract/index.js';
import { countersContract } from './counters/contract.js';
import { loginsContract } from './logins/contract.js';
import { mailContract } from './mail/contract/index.js';
import { profilesContract } from './profiles/contract.js';
import { purchasesContract } from './purchases/contract/index.js';
import { questsContract } from './quests/contract/index.js';
import { shopContract } from './shop/contract.js';
import { steamContract } from './steam/contract.js';
import { tracksContract } from './tracks/contract/index.js';
import { webhooksContract } from './webhooks/contract.js';
import { worldContract } from './world/contract/index.js';

export type { AllianceRole, AllianceView, ChatMessage, Permission } from './alliances/contract/index.js';
export type { MapObjectView, MarchView, ReportView, WarView } from './world/contract/index.js';
export {
  alliancesContract,
  arenaContract,
  campaignsContract,
  countersContract,
  friendsContract,
  loginsContract,
  mailContract,
  profilesContract,
  purchasesContract,
  questsContract,
  shopContract,
  steamContract,
  tracksContract,
  webhooksContract,
  worldContract,
};

export const standardContracts = [
  countersContract,
  shopContract,
  campaignsContract,
  mailContract,
  arenaContract,
  alliancesContract,
  worldContract,
  friendsContract,
  purchasesContract,
  steamContract,
  questsContract,
  loginsContract,
  tracksContract,
  profilesContract,
] as const;
