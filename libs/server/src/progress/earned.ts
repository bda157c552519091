// A reward that a guild has earned is stored in its state, so that it pays what it promised even after a later release.
import type { Reward } from '#content';
import type { Contract } from '#contract';
import { Prisma } from '#store';
import type { Guild } from '../contexts/guild.js';
import type { Frozen, MessageRef } from '../contexts/server.js';
import { sumGoods } from '../goods.js';
import type { Awarded } from '../rewards.js';
import { amountsAt, type HolderSource } from '../stored-data.js';

/** Picks the fields of `storedReward` from an entry of content. */
export const toStoredReward = ({ rewards, lootTableId, choiceTableId }: Frozen<Reward>): Reward => ({
  rewards,
  lootTableId,
  choiceTableId,
});

const hasTable = ({ lootTableId, choiceTableId }: Frozen<Reward>) => (lootTableId ?? choiceTableId) !== undefined;

export const givesNothing = (reward: Frozen<Reward>): boolean =>
  !hasTable(reward) && !Object.values(reward.rewards).some((amount) => amount > 0);

type Payer = Pick<Guild<Contract, never>, 'id' | 'award' | 'send' | 'hasPlugin'>;

/** Pays a stored reward, even if its goods have been retired since. */
export const payEarned = (guild: Payer, reason: string, reference: string, earned: Frozen<Reward>): Awarded =>
  guild.award(earned, reason, reference, { allowRetired: true });

/** Adds up several paid rewards for one reply. At most one of them may hold a choice. */
export const sumAwarded = (paid: readonly Awarded[]) => ({
  rewards: sumGoods(...paid.map(({ rewards }) => rewards)),
  choiceId: paid.find(({ choiceId }) => choiceId)?.choiceId ?? null,
});

/**
 * Makes a filter that passes every reward without a choice, and only the first with one, since few choices may wait at
 * a time.
 */
export function oneChoiceOnly(): (reward: Frozen<Reward>) => boolean {
  let choices = 0;
  return ({ choiceTableId }) => choiceTableId === undefined || ++choices === 1;
}

interface RewardLetter {
  readonly subject: string;
  readonly body?: string;
  readonly details: object;
  /** For the ledger, in a game without mail. */
  readonly reason: string;
  readonly reference: string;
}

/**
 * Mails stored rewards in as few letters as possible. Pass `mailContract.messages.send` as `send`. A game without the
 * mail plugin pays them at once instead, and only then is the result not empty.
 */
export function mailEarned(
  guild: Payer,
  send: MessageRef,
  notice: RewardLetter,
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

/** An entry for `holders`: the goods of the stored rewards at a JSON path in a plugin's state. */
export const storedRewardHolders = (plugin: string, path: string, place: string): HolderSource => ({
  place,
  query: () => Prisma.sql`
    SELECT asset, guilds.id AS holder FROM guilds, ${amountsAt('document', `$.plugins."${plugin}".state.${path}.rewards`)}`,
});
