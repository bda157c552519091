// Daily figures for operators. Facts and the ledger are rolled up into totals, which alone the reports read.
import { Module } from '@nestjs/common';
import { definePlugin, wholeSection } from '#server';
import { purchasesContract } from '../purchases/contract/index.js';
import { writeFact } from './collect/facts.js';
import { funnelListener, state } from './collect/funnels.js';
import { paymentListener } from './collect/payments.js';
import { noteStarts } from './collect/starts.js';
import { Visits } from './collect/visits.js';
import { analyticsContract } from './contract/index.js';
import { dateOf } from './days.js';
import { migrations } from './migrations.js';
import { economy } from './reports/economy.js';
import { experiments } from './reports/experiments.js';
import { funnels, players, retention } from './reports/players.js';
import { revenue } from './reports/revenue.js';
import type { History } from './rollup/history.js';
import { rollUp } from './rollup/index.js';

@Module({ providers: [Visits] })
class AnalyticsModule {}

export const analytics = definePlugin(analyticsContract, {
  state,
  migrations,
  module: AnalyticsModule,
  uses: [purchasesContract],
  operations: { players, retention, funnels, revenue, economy, experiments },
  guards: { 'player.call': (guild) => guild.inject(Visits).note(guild) },
  contentListener: funnelListener,
  listeners: {
    'purchases.paid': paymentListener('paid'),
    'purchases.refunded': paymentListener('refunded'),
    'purchases.refundReversed': paymentListener('refundReversed'),
  },
  chores: {
    noteStarts,
    rollUp,
    saveVisits: { everyMs: 1000, atStop: true, run: (server) => server.inject(Visits).save(server.database) },
  },
  exports: {
    analytics: wholeSection(async ({ database, id }) => {
      const rows = await database.query<{ history: History }[]>`
        SELECT history FROM analytics_guilds WHERE guild_id = ${id}::uuid`;
      return rows.map(({ history: { days, ...rest } }) => ({ activeDates: days.map(dateOf), ...rest }));
    }),
  },
  /** The rollup deletes the guild's history, since it needs that until it has counted the guild's last facts. */
  erase(guild) {
    const lastVisits = guild.inject(Visits).unsavedOf(guild.id);
    guild.write(...lastVisits.map(writeFact), writeFact({ type: 'erased', at: guild.now }));
  },
});
