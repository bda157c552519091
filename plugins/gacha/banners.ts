import { z } from '#contract';
import { allowanceOf, closingTime, type GuildReader, multiplyGoods, own, timeOrNull, usage } from '#server';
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

export type DrawKind = 'paid' | 'free';

/** The calendar by which a banner's paid or free draws renew. */
export const resetsOf = (banner: Banner, kind: DrawKind) =>
  (kind === 'paid' ? banner.resets : banner.free?.resets) ?? banner.calendar;

/** Gives undefined if the banner has no limit on its paid draws, or has no free ones. */
export function drawsLeft({ state, now }: Reader, banner: Banner, kind: DrawKind) {
  const limit = kind === 'paid' ? banner.limit : banner.free?.draws;
  return limit === undefined ? undefined : allowanceOf(limit, resetsOf(banner, kind), own(state[kind], banner.id), now);
}

export function viewOfBanner(guild: Reader, banner: Banner): BannerView {
  const { id, lootTableId, rewards, price } = banner;
  const [paid, free] = [drawsLeft(guild, banner, 'paid'), drawsLeft(guild, banner, 'free')];
  return {
    id,
    lootTableId,
    rewards,
    price,
    tenPrice: priceOf(banner, MULTI_DRAW),
    endsAt: timeOrNull(closingTime(banner.calendar, guild.now)),
    isLocked: !guild.meets(banner.requires),
    left: paid?.left ?? null,
    resetsAt: timeOrNull(paid?.resetsAt()),
    freeLeft: free?.left ?? 0,
    freeResetsAt: timeOrNull(free?.resetsAt()),
    pity: guild.pityOf(lootTableId),
  };
}
