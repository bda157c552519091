import type { Bot } from '#server';
import type { alliancesContract } from '../contract/index.js';

export type Member = Bot<typeof alliancesContract>;

export const allianceOf = async (bot: Member) => (await bot.call('alliances.mine')).allianceId;
