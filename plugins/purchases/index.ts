// Purchases in the App Store and Google Play. A store confirms one, its transaction's actor gives it to one guild, and
// that guild pays it and follows its refunds.
import { z } from '#contract';
import { definePlugin, pagedSection, withLookup, withOptions } from '#server';
import { purchasesContract } from './contract/index.js';
import { operations } from './operations.js';
import { lookUpPurchase, settle, unpaid } from './payment.js';
import { auditChecks, eraseStoreIds, findPurchases, migrations, savePurchase, viewOf } from './records.js';
import { ownedOf, state } from './state.js';
import { appleNotifications } from './stores/apple-routes.js';
import { appleEnv } from './stores/apple.js';
import { googleEnv } from './stores/google-api.js';
import { checkPending, complete, followVoided } from './stores/google-upkeep.js';
import { purchaseHistory } from './timeline.js';
import { storeTransaction } from './transaction.js';

export const purchases = definePlugin(purchasesContract, {
  state,
  env: [appleEnv, googleEnv],
  migrations,
  auditChecks,
  actors: [storeTransaction],
  operations,
  routes: [appleNotifications],
  tasks: { complete, checkPending },
  chores: { followVoided },
  facts: { purchases: ({ state }) => state.count, owns: (guild, id) => ownedOf(guild, id) > 0 },
  messages: {
    update: withOptions(
      { neverRefuses: true, evenIfDeleted: true },
      withLookup(
        (guild, { id }) => lookUpPurchase(guild, id),
        (guild, { receipt }, { purchase = receipt && unpaid(receipt), share }) => {
          // Without a purchase, the message that brings its receipt is parked, and will find the refund.
          if (purchase) settle(guild, purchase, share);
        },
      ),
    ),

    collect: withLookup(
      (guild, { id }) => lookUpPurchase(guild, id),
      (guild, receipt, { purchase: stored = unpaid(receipt), share }) => {
        const purchase = settle(guild, stored, share);
        const isFirstAnswer = viewOf(purchase).status === 'paid' && !purchase.isCollected;
        if (isFirstAnswer) guild.write(savePurchase({ ...purchase, isCollected: true }));
        const rewards = isFirstAnswer ? purchase.rewards : {};
        return { rewards, repeated: purchase.isCollected, purchase: viewOf(purchase), guild: guild.view() };
      },
    ),
  },
  timeline: { purchases: purchaseHistory },
  exports: {
    purchases: pagedSection(
      z.int32(),
      async ({ database, id: guildId }, before, limit) => {
        const rows = await findPurchases(database, { guildId, before }, limit);
        return rows.map(({ number, record }) => ({ number, ...viewOf(record) }));
      },
      ({ number }) => number,
    ),
  },
  erase: (guild) => guild.write(eraseStoreIds({})),
});
