import type { Behaviour } from '../bot.js';

/** As a leader, it accepts whoever has applied, and shares out some of the treasury. */
export const govern: Behaviour = {
  name: 'govern',
  weight: 3,
  async run(bot) {
    const allianceId = await bot.allianceId();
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
