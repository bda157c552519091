import type { Bot } from '#bots';
import type { Ask } from '#client/operator';
import type { OutputOf } from '#protocol';
import type { webhooksContract } from '#plugins';

export type FeedEvent = OutputOf<typeof webhooksContract.operations.readFeed>['items'][number];

/** What a check may look at. All of it comes through the API. */
export interface Observer {
  readonly bots: readonly Bot[];
  readonly operator: Ask;
  /** The whole event feed, as it is now. */
  readonly events: readonly FeedEvent[];
}

/** One feature of a live game: how the bots use it, and what must hold afterwards. */
export interface Feature {
  /** What its check proves. */
  readonly promise: string;
  /** Files for the pack, by their paths. */
  readonly content?: Record<string, unknown>;
  /** Settings for the servers. */
  readonly env?: NodeJS.ProcessEnv;
  /** What has happened so far. A run in which one of these stays at 0 has not tested the feature. */
  readonly counts: Record<string, number>;
  play?(bot: Bot): Promise<void>;
  /** Throws what is wrong. It is tried again for a while, since messages may still be on their way. */
  check(observer: Observer): Promise<void>;
}

/** Each feature pays in a currency of its own, so that a coin too many or too few shows. */
export const currencies = (...ids: string[]) => ids.map((id) => ({ id, name: id, donatable: false }));

export async function ledgerOf({ game }: Bot, asset: string) {
  const entries = [];
  for await (const entry of game.items('guild.ledger', { limit: 100 })) if (entry.asset === asset) entries.push(entry);
  return entries;
}

export const balanceOf = async (bot: Bot, currency: string) => (await bot.call('guild.get')).wallet[currency] ?? 0;

/** The data of a guild's events of one type. */
export const eventsOf = <Data>(events: readonly FeedEvent[], { game }: Bot, type: string) =>
  events.filter((event) => event.type === type && event.actor.id === game.guildId).map(({ data }) => data as Data);

export const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);
