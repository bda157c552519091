// Limits on passing goods between guilds, which keep throwaway accounts from feeding a main one. Any plugin that lets
// players pass goods should apply them.
import { z } from 'zod';
import type { Goods } from '#actors';
import { DAY_MS } from '#content';
import type { Contract } from '#contract';
import { Problem } from '#protocol';
import type { Content } from './contexts/content.js';
import type { GuildData } from './contexts/guild.js';
import type { BaseContext, Frozen } from './contexts/server.js';
import { sumGoods } from './goods.js';
import { countsUntil } from './progress/allowance.js';
import { own } from './values.js';

const LEAST_DAILY_CAP = 50;

type Context = Pick<BaseContext<Contract>, 'now'> & { readonly content: Pick<Content<never>, 'settings'> };
type Guild = Context & Pick<GuildData<unknown>, 'foundedAt' | 'holdings' | 'require'>;

/** The schema for daily totals in a plugin's state: amounts by key, which reset at midnight UTC. */
export const dailyTally = z
  .object({ since: z.number(), amounts: z.record(z.string(), z.number()) })
  .default({ since: 0, amounts: {} });

export type DailyTally = Frozen<z.output<typeof dailyTally>>;

/** The next midnight in UTC. */
export const nextDay = (now: number): number => (Math.floor(now / DAY_MS) + 1) * DAY_MS;

/** The amounts of a `dailyTally`, or none if they are from an earlier day. */
export function talliedToday({ since, amounts }: DailyTally, now: number): Goods {
  const today = { start: nextDay(now) - DAY_MS, end: nextDay(now) };
  return now < countsUntil({ at: since, until: nextDay(since) }, today, now) ? amounts : {};
}

export const addToTally = (tally: DailyTally, now: number, amounts: Goods): DailyTally => ({
  since: now,
  amounts: sumGoods(talliedToday(tally, now), amounts),
});

/** What a new guild is worth: its starting wallet, and what the rest of its starting set sells for. */
function startingWorth(content: Content<Contract>): Goods {
  const { startingSet } = content.get('guildmasters', content.settings.defaultGuildmasterId ?? '');
  const relicIds = [...startingSet.relicIds, ...startingSet.vessels.flatMap(({ relicId }) => relicId ?? [])];
  const kit = [
    ...relicIds.map((id) => content.get('relics', id)),
    ...startingSet.itemIds.map((id) => content.get('items', id)),
    ...startingSet.artifactIds.map((id) => content.get('artifacts', id)),
  ];
  return sumGoods(startingSet.wallet, ...kit.map(({ sellsFor = {} }) => sellsFor));
}

const worthIn = (content: Content<Contract>, currency: string) => own(content.derived(startingWorth), currency) ?? 0;

/**
 * The amount of a currency that a guild must keep, since every new guild gets that much for free. An overlay can only
 * raise it.
 */
export function boundAmount(context: Context, currency: string): number {
  const content = context.content as Content<Contract>;
  return content.settings.fairPlay.enabled ? Math.max(worthIn(content, currency), worthIn(content.base, currency)) : 0;
}

/**
 * How much of a currency a guild may give or receive in a day. Overlays do not change it, or a treasury could keep
 * sending an amount that its receiver keeps refusing.
 */
export function dailyCap(context: Context, currency: string): number {
  const content = context.content as Content<Contract>;
  const { enabled, dailyCaps } = content.settings.fairPlay;
  if (!enabled) return Infinity;
  return own(dailyCaps, currency) ?? Math.max(worthIn(content.base, currency), LEAST_DAILY_CAP);
}

/** How much of a currency still fits under today's cap. */
export const leftToday = (context: Context, tally: DailyTally, currency: string): number =>
  Math.max(0, dailyCap(context, currency) - (own(talliedToday(tally, context.now), currency) ?? 0));

export function isNewGuild({ content, now }: Context, foundedAt: number): boolean {
  const { enabled, newGuildDays } = content.settings.fairPlay;
  return enabled && newGuildDays > 0 && now - foundedAt < newGuildDays * DAY_MS;
}

/** Whether a guild may give and plunder, and may be plundered. */
export function isEstablished(guild: Context & Pick<GuildData<unknown>, 'foundedAt' | 'meets'>): boolean {
  const { enabled, requires } = guild.content.settings.fairPlay;
  return !enabled || (!isNewGuild(guild, guild.foundedAt) && guild.meets(requires));
}

/**
 * Refuses with `locked` unless `isEstablished` holds. `what` names the locked action in the error, such as `Giving`.
 */
export function requireEstablished(guild: Guild, what: string): void {
  const { enabled, newGuildDays, requires } = guild.content.settings.fairPlay;
  if (isNewGuild(guild, guild.foundedAt)) {
    const until = new Date(guild.foundedAt + newGuildDays * DAY_MS).toISOString();
    throw new Problem('locked', `${what} opens ${newGuildDays} days after a guild is founded.`, undefined, { until });
  }
  if (enabled) guild.require(requires, what);
}

/** Refuses with `daily_limit` unless these currencies fit under today's caps, and gives the tally with them. */
export function requireDailyRoom(context: Context, tally: DailyTally, amounts: Goods): DailyTally {
  for (const [currency, amount] of Object.entries(amounts)) {
    const left = leftToday(context, tally, currency);
    if (amount <= left) continue;
    const until = new Date(nextDay(context.now)).toISOString();
    const detail = `The daily limit is ${dailyCap(context, currency)} of ${currency}, and ${left} of that is left.`;
    throw new Problem('daily_limit', detail, undefined, { until });
  }
  return addToTally(tally, context.now, amounts);
}

/** Refuses unless the guild may give these currencies to others now, and gives the tally with them. */
export function requireMayGive(guild: Guild, tally: DailyTally, amounts: Goods): DailyTally {
  requireEstablished(guild, 'Giving');
  const { holdings } = guild;
  for (const [currency, amount] of Object.entries(amounts)) {
    const [held, bound] = [own(holdings, currency) ?? 0, boundAmount(guild, currency)];
    if (bound > 0 && held - amount < bound)
      throw new Problem(
        'insufficient_holdings',
        `A guild can give only what it has above ${bound} of ${currency}, and this one has ${held}.`,
      );
  }
  return requireDailyRoom(guild, tally, amounts);
}
