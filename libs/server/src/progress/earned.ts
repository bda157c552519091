// A reward that a guild has earned is kept in its state, and paid as it was then, whatever releases have come since.
import { z } from 'zod';
import type { Reward } from '#content';
import type { Contract } from '#contract';
import { Prisma } from '#store';
import type { Guild } from '../contexts/guild.js';
import type { Frozen, MessageRef } from '../contexts/server.js';
import type { Awarded } from '../rewards.js';
import { amountsAt, type HolderSource } from '../stored-data.js';
import { sumGoods } from '../values.js';

/** The schema for a reward in a plugin's state. Unlike `fields.reward`, it takes ids that the release lacks. */
export const keptReward = z.object({
  rewards: z.record(z.string(), z.int()),
  lootTableId: z.string().optional(),
  choiceTableId: z.string().optional(),
});

/** The reward alone, from an entry that has other fields too. */
export const keepReward = ({ rewards, lootTableId, choiceTableId }: Frozen<Reward>): Reward => ({
  rewards,
  lootTableId,
  choiceTableId,
});

const hasTable = ({ lootTableId, choiceTableId }: Frozen<Reward>) => (lootTableId ?? choiceTableId) !== undefined;

export const givesNothing = (reward: Frozen<Reward>): boolean =>
  !hasTable(reward) && !Object.values(reward.rewards).some((amount) => amount > 0);

type Payer = Pick<Guild<Contract, never>, 'id' | 'award' | 'send' | 'hasPlugin'>;

export const payEarned = (guild: Payer, reason: string, reference: string, earned: Frozen<Reward>): Awarded =>
  guild.award(earned, reason, reference, { allowRetired: true });

/** For the reply to a claim of several rewards, of which at most one held a choice. */
export const sumAwarded = (paid: readonly Awarded[]) => ({
  rewards: sumGoods(...paid.map(({ rewards }) => rewards)),
  choiceId: paid.find(({ choiceId }) => choiceId)?.choiceId ?? null,
});

/** A test that lets through any number of rewards, but only the first that holds a choice, since few choices may wait. */
export function oneChoiceOnly(): (reward: Frozen<Reward>) => boolean {
  let choices = 0;
  return ({ choiceTableId }) => choiceTableId === undefined || ++choices === 1;
}

interface Notice {
  readonly subject: string;
  readonly body?: string;
  readonly details: object;
  /** For the ledger, in a game without mail. */
  readonly reason: string;
  readonly reference: string;
}

/**
 * Mails kept rewards in as few letters as can hold them. `send` is mail's message. A game without mail pays at once, and
 * only then is the result not empty.
 */
export function mailEarned(
  guild: Payer,
  send: MessageRef,
  notice: Notice,
  earned: readonly Frozen<Reward>[],
): Awarded[] {
  const goods = sumGoods(...earned.map(({ rewards }) => rewards));
  const [first, ...others] = earned.filter(hasTable);
  const parts = [{ ...first, rewards: goods }, ...others.map((reward) => ({ ...reward, rewards: {} }))];
  const paid: Awarded[] = [];
  for (const part of parts.filter((each) => !givesNothing(each))) {
    const { rewards: attachments, lootTableId, choiceTableId } = part;
    // A name has no limit on its length, and a subject has.
    const subject = notice.subject.slice(0, 200).toWellFormed();
    const { body, details } = notice;
    const letter = { subject, body, details, attachments, lootTableId, choiceTableId, allowRetired: true };
    if (guild.hasPlugin('mail')) guild.send(send, guild.id, letter);
    else paid.push(guild.award(part, notice.reason, notice.reference, { allowRetired: true, neverRefuses: true }));
  }
  return paid;
}

/** For `holders`: the goods of the kept rewards at a JSON path in a plugin's state. */
export const earnedAt = (plugin: string, path: string, place: string): HolderSource => ({
  place,
  query: () => Prisma.sql`
    SELECT asset, guilds.id AS holder FROM guilds, ${amountsAt('document', `$.plugins."${plugin}".state.${path}.rewards`)}`,
});
