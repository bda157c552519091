import { z } from '#contract';
import { type GuildReader, multiplyGoods, own, periodAt, timeOrNull } from '#server';
import { allowanceOf, usage } from './allowance.js';
import { type Banner, MULTI_DRAW } from './contract/banner.js';
import type { gachaContract } from './contract/index.js';
import type { BannerView } from './contract/views.js';

export const state = z.object({
  /** The number of the last entry of its history. */
  historyLength: z.int().default(0),
  /** By banner, what it has used of the limit and of the free draws. */
  paid: z.record(z.string(), usage).default({}),
  free: z.record(z.string(), usage).default({}),
});

export type State = z.output<typeof state>;

type Reader = Pick<GuildReader<typeof gachaContract, State>, 'now' | 'state' | 'meets' | 'pityOf'>;

export const priceOf = ({ price, tenPrice }: Banner, count: number) =>
  (count === MULTI_DRAW && tenPrice) || multiplyGoods(price, count);

/** Undefined if the banner has no limit. */
export const paidDraws = ({ state, now }: Reader, { id, limit, resets, calendar }: Banner) =>
  limit === undefined ? undefined : allowanceOf(limit, resets ?? calendar, own(state.paid, id), now);

export const freeDraws = ({ state, now }: Reader, { id, free, calendar }: Banner) =>
  allowanceOf(free?.draws ?? 0, free && (free.resets ?? calendar), own(state.free, id), now);

export function viewOfBanner(guild: Reader, banner: Banner): BannerView {
  const { id, lootTableId, rewards, price } = banner;
  const [paid, free] = [paidDraws(guild, banner), freeDraws(guild, banner)];
  return {
    id,
    lootTableId,
    rewards,
    price,
    tenPrice: priceOf(banner, MULTI_DRAW),
    endsAt: timeOrNull(periodAt(banner.calendar, guild.now)?.end),
    isLocked: !guild.meets(banner.requires),
    left: paid?.left ?? null,
    resetsAt: timeOrNull(paid?.resetsAt),
    freeLeft: free.left,
    freeResetsAt: timeOrNull(free.resetsAt),
    pity: guild.pityOf(lootTableId),
  };
}
