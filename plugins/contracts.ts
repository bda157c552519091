// The contracts of the standard plugins, for clients. Nothing here needs the server.
import type { Contract } from '#contract';
import type * as exported from './contracts.js';
import { accessContract } from './access/contract.js';
import { alliancesContract } from './alliances/contract/index.js';
import { analyticsContract } from './analytics/contract/index.js';
import { arenaContract } from './arena/contract.js';
import { audiencesContract } from './audiences/contract.js';
import { campaignsContract } from './campaigns/contract.js';
import { chatContract } from './chat/contract/index.js';
import { eventsContract } from './events/contract/index.js';
import { friendsContract } from './friends/contract/index.js';
import { countersContract } from './counters/contract.js';
import { loginsContract } from './logins/contract.js';
import { growthContract } from './growth/contract.js';
import { idleContract } from './idle/contract.js';
import { inboxContract } from './inbox/contract.js';
import { gachaContract } from './gacha/contract/index.js';
import { leaderboardsContract } from './leaderboards/contract/index.js';
import { mailContract } from './mail/contract/index.js';
import { moderationContract } from './moderation/contract/index.js';
import { profilesContract } from './profiles/contract.js';
import { purchasesContract } from './purchases/contract/index.js';
import { questsContract } from './quests/contract/index.js';
import { raidsContract } from './raids/contract/index.js';
import { shopContract } from './shop/contract.js';
import { steamContract } from './steam/contract.js';
import { tracksContract } from './tracks/contract/index.js';
import { webhooksContract } from './webhooks/contract.js';
import { worldContract } from './world/contract/index.js';

export type { AllianceRole, AllianceView, Permission } from './alliances/contract/index.js';
export { type DayStatus, NO_CURRENCY, type Outcome as ArmOutcome } from './analytics/contract/views.js';
export type { ChannelMessage, ChannelView, ChatMessage } from './chat/contract/index.js';
export type { CaseSummary, CaseView } from './moderation/contract/index.js';
export type { IncomingView, MapObjectView, MarchView, ReportView, WarView } from './world/contract/index.js';
export {
  accessContract,
  alliancesContract,
  analyticsContract,
  arenaContract,
  audiencesContract,
  campaignsContract,
  chatContract,
  countersContract,
  eventsContract,
  friendsContract,
  loginsContract,
  growthContract,
  idleContract,
  inboxContract,
  gachaContract,
  leaderboardsContract,
  mailContract,
  moderationContract,
  profilesContract,
  purchasesContract,
  questsContract,
  raidsContract,
  shopContract,
  steamContract,
  tracksContract,
  webhooksContract,
  worldContract,
};

/** Read from this file's exports. Inferred from the list below, it would be written out, and grow too long for a declaration. */
export type StandardContract = (typeof exported)[Extract<keyof typeof exported, `${string}Contract`>];

export const standardContracts: readonly Contract[] = [
  accessContract,
  countersContract,
  audiencesContract,
  eventsContract,
  shopContract,
  gachaContract,
  campaignsContract,
  idleContract,
  growthContract,
  mailContract,
  arenaContract,
  alliancesContract,
  worldContract,
  chatContract,
  moderationContract,
  friendsContract,
  purchasesContract,
  steamContract,
  questsContract,
  loginsContract,
  tracksContract,
  profilesContract,
  leaderboardsContract,
  raidsContract,
  inboxContract,
  analyticsContract,
];
