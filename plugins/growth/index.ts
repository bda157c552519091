import { z } from '#contract';
import { definePlugin, type Goods, multiplyGoods, own, Problem, requireSamePrice, sumGoods } from '#server';
import { growthContract } from './contract.js';
import { bonusesAt, isOpenTo, rankOf, stepsBetween } from './ranks.js';

const vesselIdsIn = (holdings: Goods) =>
  Object.keys(holdings).flatMap((asset) => (asset.startsWith('vessel:') ? asset.slice('vessel:'.length) : []));

export const growth = definePlugin(growthContract, {
  // A dismissed vessel keeps its ranks, for the day when it comes back.
  state: z.object({ ranks: z.record(z.string(), z.record(z.string(), z.int())).default({}) }),
  operations: {
    list: (guild) => ({
      vessels: vesselIdsIn(guild.holdings)
        .sort()
        .map((vesselId) => ({
          vesselId,
          ranks: guild.content.list('growthPaths').flatMap((path) => {
            if (!isOpenTo(path, vesselId)) return [];
            const rank = rankOf(guild.state.ranks, vesselId, path);
            const next = stepsBetween(path, rank, rank + 1)[0]?.step;
            return { pathId: path.id, rank, nextCost: next?.cost ?? null, locked: !guild.meets(next?.requires) };
          }),
        })),
    }),

    raise(guild, { vesselId, pathId, to, price: seenPrice }) {
      const path = guild.content.get('growthPaths', pathId);
      if (!own(guild.holdings, `vessel:${vesselId}`))
        throw new Problem('not_found', `The guild has no vessel "${vesselId}".`);
      if (!isOpenTo(path, vesselId)) throw new Problem('not_offered', `"${vesselId}" cannot grow in "${pathId}".`);
      const { ranks } = guild.state;
      const [from, highest] = [rankOf(ranks, vesselId, path), path.steps.at(-1)!.upTo];
      if (to <= from) throw new Problem('already_there', `"${vesselId}" has rank ${from} in "${pathId}".`);
      if (to > highest) throw new Problem('not_offered', `The highest rank of "${pathId}" is ${highest}.`);
      const steps = stepsBetween(path, from, to);
      for (const { step } of steps) guild.require(step.requires, `Rank ${Math.min(to, step.upTo)} of "${pathId}"`);
      const price = sumGoods(...steps.map(({ step, count }) => multiplyGoods(step.cost, count)));
      requireSamePrice(seenPrice, price);
      guild.pay(price, 'growth.rank', `${vesselId}.${pathId}`);
      guild.set({ ranks: { ...ranks, [vesselId]: { ...own(ranks, vesselId), [pathId]: to } } });
      guild.emit('growth.raised', { vesselId, pathId, rank: to, gained: to - from, price });
      return { price, guild: guild.view() };
    },
  },
  facts: {
    best_rank: ({ state, content }, pathId) =>
      Math.max(
        content.find('growthPaths', pathId)?.startsAt ?? 0,
        ...Object.values(state.ranks).map((of) => own(of, pathId) ?? 0),
      ),
  },
  unitBonuses: ({ state, content }, vesselId, previewed) =>
    Object.entries({ ...own(state.ranks, vesselId), ...previewed }).flatMap(([pathId, rank]) => {
      const path = content.find('growthPaths', pathId);
      return path && isOpenTo(path, vesselId) ? bonusesAt(path, rank) : [];
    }),
  highestRank({ content }, vesselId, pathId) {
    const path = content.list('growthPaths').find(({ id }) => id === pathId);
    return path && isOpenTo(path, vesselId) ? path.steps.at(-1)!.upTo : undefined;
  },
  bots: () => import('./bots.js'),
});
