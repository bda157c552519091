// Income gathers without any write: what is due follows from the time of the last collection.
import { z } from '#contract';
import { definePlugin, type Goods, type GuildSnapshot, HOUR_MS, isInFuture, own, sumGoods, withId } from '#server';
import { idleContract, type Income } from './contract.js';

/** Even over the longest cap, this rate gives an amount that a wallet can hold exactly. */
const HIGHEST_RATE = 1e12;

const state = z.object({
  /**
   * `carried` holds each asset's fraction of a unit, multiplied by the milliseconds of an hour so that whole rates stay
   * exact.
   */
  collected: z
    .array(z.object({ id: z.string(), at: z.number(), carried: z.record(z.string(), z.number()) }))
    .default([]),
});

function gathered(
  guild: GuildSnapshot<typeof idleContract, z.output<typeof state>>,
  { id, perHour, capHours }: Income,
) {
  const last = guild.state.collected.find((one) => one.id === id);
  // A collection under a clock that ran ahead is forgotten, or nothing would gather until that time came.
  const since = last && !isInFuture(last.at, guild.now) ? last.at : Math.min(guild.foundedAt, guild.now);
  const elapsedMs = Math.min(Math.max(0, guild.now - since), capHours * HOUR_MS);
  const rates: Record<string, number> = {};
  const goods: Record<string, number> = {};
  const carried: Record<string, number> = {};
  for (const [asset, formula] of Object.entries(perHour)) {
    rates[asset] = Math.min(Math.max(0, guild.evaluate(formula)), HIGHEST_RATE);
    const total = rates[asset] * elapsedMs + (own(last?.carried ?? {}, asset) ?? 0);
    if (total >= HOUR_MS) goods[asset] = Math.floor(total / HOUR_MS);
    carried[asset] = total % HOUR_MS;
  }
  return { rates, goods, fullAt: since + capHours * HOUR_MS, next: { id, at: Math.max(since, guild.now), carried } };
}

export const idle = definePlugin(idleContract, {
  state,
  operations: {
    list: (guild) => ({
      incomes: guild.content.list('incomes').map((income) => {
        const { rates, goods, fullAt } = gathered(guild, income);
        const locked = !guild.meets(income.requires);
        return {
          id: income.id,
          locked,
          perHour: rates,
          gathered: locked ? {} : goods,
          fullAt: new Date(fullAt).toISOString(),
        };
      }),
    }),

    collect(guild, { incomeId }) {
      const named = incomeId === undefined ? undefined : guild.content.get('incomes', incomeId);
      guild.require(named?.requires, `"${incomeId}"`);
      const incomes = named ? [named] : guild.content.list('incomes').filter(({ requires }) => guild.meets(requires));
      const paid: Goods[] = [];
      // All are worked out first, since a rate may read what another pays.
      for (const { goods, next } of incomes.map((income) => gathered(guild, income))) {
        guild.set({ collected: withId(guild.state.collected, next) });
        if (Object.keys(goods).length === 0) continue;
        const { rewards } = guild.award({ rewards: goods }, 'idle.income', next.id);
        guild.emit('idle.collected', { incomeId: next.id, rewards });
        paid.push(rewards);
      }
      return { rewards: sumGoods(...paid), guild: guild.view() };
    },
  },
  bots: () => import('./bots.js'),
});
