// `guildhall/server`: the plugin API, and the plugins that a game has unless its config says otherwise.
import { readPack as readPackAs } from '#server';
import { access } from './access/index.js';
import { alliances } from './alliances/index.js';
import { analytics } from './analytics/index.js';
import { arena } from './arena/index.js';
import { audiences } from './audiences/index.js';
import { campaigns } from './campaigns/index.js';
import { chat } from './chat/index.js';
import { counters } from './counters/index.js';
import { events } from './events/index.js';
import { friends } from './friends/index.js';
import { logins } from './logins/index.js';
import { growth } from './growth/index.js';
import { idle } from './idle/index.js';
import { inbox } from './inbox/index.js';
import { gacha } from './gacha/index.js';
import { leaderboards } from './leaderboards/index.js';
import { mail } from './mail/index.js';
import { moderation } from './moderation/index.js';
import { profiles } from './profiles/index.js';
import { purchases } from './purchases/index.js';
import { STANDARD_FORMAT } from './pack-format.js';
import { quests } from './quests/index.js';
import { raids } from './raids/index.js';
import { shop } from './shop/index.js';
import { steam } from './steam/index.js';
import { tracks } from './tracks/index.js';
import { webhooks } from './webhooks/index.js';
import { world } from './world/index.js';

export * from '#server';
export * from './contracts.js';
export {
  access,
  alliances,
  analytics,
  arena,
  audiences,
  campaigns,
  chat,
  counters,
  events,
  friends,
  logins,
  growth,
  idle,
  inbox,
  gacha,
  leaderboards,
  mail,
  moderation,
  profiles,
  purchases,
  quests,
  raids,
  shop,
  steam,
  tracks,
  webhooks,
  world,
};
export type { WebhookEndpoint, WebhookOptions } from './webhooks/options.js';

export const standardPlugins = [
  access,
  counters,
  audiences,
  events,
  shop,
  gacha,
  campaigns,
  idle,
  growth,
  mail,
  arena,
  alliances,
  world,
  chat,
  moderation,
  friends,
  purchases,
  steam,
  quests,
  logins,
  tracks,
  profiles,
  leaderboards,
  raids,
  inbox,
  analytics,
] as const;

/** Reads and checks a pack, by default as the standard game does. */
export const readPack: typeof readPackAs = (directory, format) =>
  readPackAs(directory, { ...STANDARD_FORMAT, ...format });
