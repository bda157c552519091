// The groups of cases share one server, since starting it costs more than any of them.
import { defineContract } from 'guildhall/contract';
import { defineConfig, definePlugin, purchasesContract, standardPlugins } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { describe, expect } from 'vitest';
import { shareServer, walletOf } from '../../../test/support/plugins.js';
import { postNotification } from '../../../bench/src/stand-ins/app-store.js';
import { appleCases } from './apple.js';
import { googleCases } from './google.js';
import { productCases } from './products.js';
import { refundCases } from './refunds.js';
import { GEM_POUCH, storesWith } from './support.js';

const PRODUCTS = `${GEM_POUCH}
- { id: hero, name: Hero, appleId: hero, googleId: hero, consumable: false, rewards: { 'vessel:corvin': 1, 'item:whetstone': 2 } }
- { id: crate, name: Crate, appleId: crate, lootTableId: crate }
- { id: first, name: First, appleId: first, rewards: { gold: 5 }, requires: purchases == 0 }
- { id: fan, name: Fan, appleId: fan, rewards: { gold: 5 }, requires: owns.hero }
- { id: daily, name: Daily, appleId: daily, rewards: { gems: 1 }, limit: 2, calendar: { cron: '0 0 * * *' } }
- { id: past, name: Past, appleId: past, rewards: { gems: 1 }, calendar: { endsAt: 2020-01-01T00:00 } }
`;
const CRATE = 'id: crate\nentries: [{ weight: 1, rewards: { gems: 1 } }, { weight: 1, rewards: { gems: 1000 } }]';

const events = [];
const recorder = definePlugin(defineContract({ name: 'recorder' }), {
  observer: { events: ['purchases.*'], handle: (context, event) => context.afterCommit(() => events.push(event)) },
});

const files = { 'products/gems.yaml': PRODUCTS, 'loot_tables/crate.yaml': CRATE };
const ENDED = `id: ended
calendar: { endsAt: 2020-01-01 }
patch: { products: [{ id: late, name: Late, appleId: late, rewards: { gems: 7 } }] }`;
const { content, env, ...stores } = await storesWith(
  { ...files, 'overlays/ended.yaml': ENDED },
  () => game.server.clock.now,
);

const game = {
  ...stores,
  server: undefined,
  /** A guild with no gems. */
  async player(options?) {
    const player = await game.server.player(options);
    const { gems } = await walletOf(player);
    if (gems > 0) await game.spend(player, gems);
    return player;
  },
  spend: ({ guildId }, gems) => game.server.operator(admin.revoke, { guildId, goods: { gems }, reason: 'Spent' }),
  /** Its gems, less what it owes of them. */
  async gemsOf(player) {
    await game.server.settle();
    const { wallet, debts } = await player.guild.get();
    return wallet.gems - (debts.gems ?? 0);
  },
  redeem: async (player, transaction, options?) =>
    player.call('purchases.apple', { signedTransaction: await stores.apple.sign(transaction) }, options),
  async notify(type, transaction, more?) {
    const body = await stores.apple.notification(type, transaction, more);
    expect((await postNotification(game.server.url, body)).status).toBe(200);
    await game.server.settle();
    return body;
  },
  ask: (key, input) => game.server.operator(purchasesContract.operations[key], input),
  eventsOf: ({ guildId }) =>
    events.filter(({ actorId }) => actorId === guildId).map(({ name, data }) => ({ name, ...data })),
};

shareServer(
  defineConfig({ content, plugins: [...standardPlugins, recorder] }),
  (server) => (game.server = server),
  env,
);

describe('the App Store', () => appleCases(game));
describe('refunds', () => refundCases(game));
describe('Google Play', () => googleCases(game));
describe('products and lists', () => productCases(game));
