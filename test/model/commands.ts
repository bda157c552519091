// The economy's rules, written a second time and as plainly as can be.
// Each command says what it sends, whether it must succeed, and what it then does to the model.
import { expect } from 'vitest';
import { admin } from '#protocol/admin';

export const held = (holdings, asset) => holdings[asset] ?? 0;

export function add(holdings, goods, factor = 1) {
  for (const [asset, amount] of Object.entries(goods)) {
    holdings[asset] = held(holdings, asset) + amount * factor;
    if (holdings[asset] === 0) delete holdings[asset];
  }
}

/** Income settles debts. */
export function settle({ holdings, debts }) {
  for (const [asset, owed] of Object.entries(debts)) {
    const settled = { [asset]: Math.min(owed, held(holdings, asset)) };
    add(holdings, settled, -1);
    add(debts, settled, -1);
  }
}

const affords = (holdings, cost) =>
  !!cost && Object.entries(cost).every(([asset, amount]) => held(holdings, asset) >= amount);
const nth = (list, n) => list[n % list.length];
const spare = ({ holdings, carried }, id) =>
  held(holdings, `relic:${id}`) - [...carried.values()].filter((other) => other === id).length;
/** Mostly one that the guild has. */
const relicOf = ({ pack }, { holdings }, n) =>
  nth(n % 5 ? pack.relics.filter(({ id }) => holdings[`relic:${id}`]) : pack.relics, n);

/** Adds goods that are new to the game, and gives what they came to. A vessel joins, or else turns into something or is kept. */
function gain({ pack }, { holdings, carried }, goods) {
  const got = {};
  for (const [asset, count] of Object.entries(goods)) {
    const vessel = pack.vessels.find(({ id }) => `vessel:${id}` === asset);
    const kept = vessel?.duplicateRewards ? Number(!holdings[asset]) : count;
    add(got, { [asset]: kept });
    if (kept < count) add(got, vessel.duplicateRewards, count - kept);
    if (vessel && kept > 0 && !carried.has(vessel.id)) carried.set(vessel.id, null);
  }
  add(holdings, got);
  return got;
}

export const COMMANDS = {
  buy({ pack }, { holdings, choices, played }, n) {
    const [shop] = pack.shops;
    const offer = nth(
      shop.offers.filter(({ limit, weight }) => !limit && !weight),
      n,
    );
    return {
      call: ['shop.buy', { shopId: shop.id, offerId: offer.id }],
      allowed: affords(holdings, offer.price),
      apply({ rewards, choiceId, guild }) {
        add(holdings, offer.price, -1);
        add(played, { 'offers-bought': 1 });
        add(holdings, rewards);
        if (choiceId) choices.push(guild.choices.find(({ id }) => id === choiceId));
      },
    };
  },

  draw(world, guild, n) {
    const { id: bannerId, lootTableId, price, tenPrice } = nth(world.pack.banners, n);
    const { pity } = world.pack.lootTables.find(({ id }) => id === lootTableId);
    const [count, cost] = n % 4 === 3 ? [10, tenPrice] : [1, price];
    return {
      call: ['gacha.draw', { bannerId, count, price: cost }],
      allowed: affords(guild.holdings, cost),
      apply({ draws, banner }) {
        add(guild.holdings, cost, -1);
        expect(draws).toHaveLength(count);
        for (const { rewards, duplicates, tags } of draws) {
          // Each entry of the table gives one thing, so a duplicate is all that was drawn.
          expect(gain(world, guild, Object.keys(duplicates).length > 0 ? duplicates : rewards)).toEqual(rewards);
          guild.misses = tags.includes(pity.tag) ? 0 : guild.misses + 1;
          expect(guild.misses).toBeLessThan(pity.within);
        }
        expect(banner.pity).toMatchObject([{ count: guild.misses }]);
      },
    };
  },

  pick(_, { holdings, choices }, n) {
    const choice = nth(choices, n);
    return (
      choice && {
        call: ['guild.pick', { id: choice.id, option: n % 3 }],
        allowed: !choice.taken,
        apply: () => add(holdings, Object.assign(choice, { taken: true }).options[n % 3]),
      }
    );
  },

  sell(world, guild, n) {
    const [{ id, sellsFor }, count] = [relicOf(world, guild, n), 1 + (n % 2)];
    return {
      call: ['shop.sell', { asset: `relic:${id}`, count }],
      allowed: !!sellsFor && spare(guild, id) >= count,
      apply: () => add(guild.holdings, { ...sellsFor, [`relic:${id}`]: -1 }, count),
    };
  },

  equip(world, guild, n) {
    const [vesselId, relicId] = [nth([...guild.carried.keys()], n >> 3), relicOf(world, guild, n).id];
    return {
      call: ['roster.equip', { vesselId, relicId }],
      allowed: guild.carried.get(vesselId) === relicId || spare(guild, relicId) > 0,
      apply: () => guild.carried.set(vesselId, relicId),
    };
  },

  upgrade(world, guild, n) {
    const { id } = relicOf(world, guild, n);
    const step = world.pack.settings.relicUpgrades[held(guild.upgrades, id)];
    return {
      call: ['relics.upgrade', { relicId: id }],
      allowed:
        !!step &&
        spare(guild, id) >= step.copies &&
        affords(guild.holdings, { ...step.cost, [`relic:${id}`]: step.copies + 1 }),
      apply() {
        add(guild.holdings, { ...step.cost, [`relic:${id}`]: step.copies }, -1);
        add(guild.upgrades, { [id]: 1 });
      },
    };
  },

  recruit({ pack }, { holdings, carried }, n) {
    const { id, cost } = nth(pack.vessels, n);
    const isSpare = !!holdings[`vessel:${id}`];
    return {
      call: ['roster.recruit', { vesselId: id }],
      allowed: !carried.has(id) && (isSpare || affords(holdings, cost)),
      apply() {
        if (!isSpare) add(holdings, { ...cost, [`vessel:${id}`]: -1 }, -1);
        carried.set(id, null);
      },
    };
  },

  dismiss({ pack }, { holdings, carried, lineup }, n) {
    const { id } = nth(pack.vessels, n);
    return {
      call: ['roster.dismiss', { vesselId: id }],
      allowed: carried.has(id) && !lineup.includes(id),
      apply() {
        add(holdings, { [`vessel:${id}`]: -1 });
        carried.delete(id);
      },
    };
  },

  fight({ pack }, { holdings, game, played }, n) {
    const outside = pack.encounters.filter(
      ({ id }) => !pack.campaigns.some(({ encounterIds }) => encounterIds.includes(id)),
    );
    const { id, cost, rewards } = nth(
      outside.filter((each) => !each.firstClear && !each.lootTableId && !each.choiceTableId),
      n,
    );
    return {
      call: ['battles.start', { encounterId: id }],
      allowed: affords(holdings, cost),
      async apply(battle) {
        add(holdings, cost, -1);
        if ((await game.outcome(battle.id)).winner !== 'a') return;
        add(holdings, rewards);
        add(played, { 'battles-won': 1, experience: rewards.gold ? 10 : 0 });
      },
    };
  },

  claim(world, guild, n) {
    const letter = nth(guild.mail, n);
    return {
      call: ['mail.claim', { id: letter.id }],
      allowed: !letter.taken,
      apply: ({ rewards }) => expect(gain(world, guild, Object.assign(letter, { taken: true }).goods)).toEqual(rewards),
    };
  },

  revoke({ operator }, { game, holdings, debts }, n) {
    const asset = n % 2 ? 'gold' : 'gems';
    const amount = 5 + Math.floor(held(holdings, asset) * nth([0, 0.1, 0.5, 1.1], n >> 3));
    const shortfall = nth(['refuse', 'waive', 'debt', 'debt', 'debt'], n >> 1);
    return {
      by: operator,
      call: [admin.revoke, { guildId: game.guildId, goods: { [asset]: amount }, shortfall, reason: 'A refund' }],
      allowed: shortfall !== 'refuse' || held(holdings, asset) >= amount,
      apply() {
        const taken = Math.min(amount, held(holdings, asset));
        add(holdings, { [asset]: -taken });
        if (shortfall === 'debt') add(debts, { [asset]: amount - taken });
      },
    };
  },

  forgive({ operator }, { game, debts }, n) {
    const asset = n % 2 ? 'gold' : 'gems';
    return {
      by: operator,
      call: [admin.forgive, { guildId: game.guildId, goods: { [asset]: 1 + n }, reason: 'Goodwill' }],
      allowed: held(debts, asset) > 0,
      apply: () => add(debts, { [asset]: -Math.min(1 + n, debts[asset]) }),
    };
  },

  donate({ allianceId, treasury }, { holdings }, n) {
    const amounts = { gold: 1 + n };
    return {
      call: ['alliances.donate', { allianceId, amounts }],
      allowed: affords(holdings, amounts),
      apply: () => (add(holdings, amounts, -1), add(treasury, amounts)),
    };
  },

  grant({ allianceId, treasury, guilds }, guild, n) {
    const [amounts, { game, holdings }] = [{ gold: 1 + (n >> 1) }, nth(guilds, n)];
    return {
      call: ['alliances.grant', { allianceId, guildId: game.guildId, amounts }],
      allowed: guild === guilds[0] && affords(treasury, amounts),
      apply: () => (add(treasury, amounts, -1), add(holdings, amounts)),
    };
  },
};
