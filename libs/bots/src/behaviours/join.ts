import type { Behaviour } from '../bot.js';
import { spent } from '../catalogue.js';
import { allianceName } from '../words.js';

/** Joins or founds an alliance, and once in a while leaves it. */
export const join: Behaviour = {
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
    const fields = { name: allianceName(dice), description: 'Run by bots. All are welcome.', open: dice.chance(0.7) };
    return bot.trade('alliance.founded', bot.call('alliances.create', fields), () => [spent(cost)]);
  },
};
