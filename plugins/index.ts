// `guildhall/server`: the plugin API, and the plugins that a game has unless its config says otherwise.
import { alliances } from './alliances/index.js';
import { arena } from './arena/index.js';
import { campaigns } from './campaigns/index.js';
import { friends } from './friends/index.js';
import { mail } from './mail/index.js';
import { purchases } from './purchases/index.js';
import { shop } from './shop/index.js';
import { webhooks } from './webhooks/index.js';
import { world } from './world/index.js';

export * from '#server';
export * from './contracts.js';
export { alliances, arena, campaigns, friends, mail, purchases, shop, webhooks, world };
export type { WebhookEndpoint, WebhookOptions } from './webhooks/options.js';

export const standardPlugins = [shop, campaigns, mail, arena, alliances, world, friends, purchases] as const;
