import { type Bot, type BotBehaviour, spent } from '#server';
import type { alliancesContract } from '../contract/index.js';

type Member = Bot<typeof alliancesContract>;
type Behaviour = BotBehaviour<Member>;

const allianceOf = async (bot: Member) => (await bot.call('alliances.mine')).allianceId;

const NAME_PARTS = [
  'Northern Southern Eastern Western High Low Old New Free Grand Silent Iron Silver Crimson Azure Amber',
  'River Coast Forest Marsh Summit Valley Harbour Desert Island Frontier Meadow Glacier Canyon Delta Moor Cliff',
  'Pact Accord Compact Covenant Concord',
].map((words) => words.split(' '));

/** Joins or founds an alliance, and once in a while leaves it. */
const join: Behaviour = {
  name: 'join',
  weight: 4,
  async run(bot) {
    const { dice } = bot;
    const { allianceId, requests } = await bot.call('alliances.mine');
    if (allianceId) return dice.chance(0.03) && bot.call('alliances.leave', { allianceId });
    const { alliances } = await bot.call('alliances.search');
    const asked = (id: string) =>
      requests.some((request) => request.allianceId === id && request.kind === 'application');
    const chosen = dice.pick(
      alliances.filter(({ id, memberCount, memberCap }) => memberCount < memberCap && !asked(id)),
    );
    if (chosen && dice.chance(0.85)) return bot.call('alliances.join', { allianceId: chosen.id });
    const { cost } = bot.catalogue.settings.alliances;
    if (!bot.affords(cost)) return undefined;
    const fields = {
      name: NAME_PARTS.map((words) => dice.pick(words)).join(' '),
      description: 'Run by bots. All are welcome.',
      open: dice.chance(0.7),
    };
    return bot.trade('alliance.founded', bot.call('alliances.create', fields), () => [spent(cost)]);
  },
};

const donate: Behaviour = {
  name: 'donate',
  weight: 2,
  async run(bot) {
    const currency = bot.dice.pick(bot.catalogue.kinds.currencies.filter(({ donatable }) => donatable));
    const amount = Math.floor((bot.guild.wallet[currency?.id ?? ''] ?? 0) / 10);
    const allianceId = await allianceOf(bot);
    if (!currency || amount === 0 || !allianceId) return;
    const amounts = { [currency.id]: amount };
    await bot.trade('alliance.donation', bot.call('alliances.donate', { allianceId, amounts }), () => [spent(amounts)]);
  },
};

/** As a leader, it accepts whoever has applied, and shares out some of the treasury. */
const govern: Behaviour = {
  name: 'govern',
  weight: 3,
  async run(bot) {
    const allianceId = await allianceOf(bot);
    if (!allianceId) return;
    const { leaderId, members, treasury } = await bot.call('alliances.get', { allianceId });
    if (leaderId !== bot.guild.id) return;
    for (const { guildId, kind } of (await bot.call('alliances.requests', { allianceId })).requests) {
      if (kind === 'application') await bot.call('alliances.invite', { allianceId, guildId });
    }
    const [currency, amount = 0] = bot.dice.pick(Object.entries(treasury ?? {})) ?? [];
    const member = bot.dice.pick(members);
    if (!currency || amount < 4 || !member) return;
    await bot.call('alliances.grant', {
      allianceId,
      guildId: member.guildId,
      amounts: { [currency]: Math.floor(amount / 4) },
    });
  },
};

export default [join, donate, govern];
