import { randomUUID } from 'node:crypto';
import type { Reward } from '#content';
import { Problem } from '#protocol';
import { type Awarded, secretRandom } from '#server';
import type { Prize } from '../battle-records/rows.js';
import { convertDuplicates } from '../guild/arrivals.js';
import type { GuildDraft } from '../guild/draft.js';
import type { Cause } from '../ledger/book.js';
import type { Release } from '../releases/release.js';
import { mergeLoot, openDraw, openLoot, rollChoice, rollLoot, type Tables } from './loot.js';

export const tablesOf =
  (release: Release): Tables =>
  (id) =>
    release.get('lootTables', id);

/** Leaves out the tables that the release lacks. */
export function withLiveTables(release: Release, { rewards, lootTableId, choiceTableId }: Partial<Reward>) {
  const live = (id: string | undefined) => release.find('lootTables', id ?? '')?.id;
  return { rewards, lootTableId: live(lootTableId), choiceTableId: live(choiceTableId) };
}

const hasChoice = (prize: Prize | undefined) => !!(prize?.choice ?? prize?.options);

/** Rolls a reward that cannot be refused, so its choice may exceed the limit on waiting choices. */
export function rollPrize(release: Release, { rewards = {}, lootTableId, choiceTableId }: Partial<Reward>): Prize {
  const tables = tablesOf(release);
  const fixed = { goods: { ...rewards } };
  const loot = lootTableId === undefined ? fixed : mergeLoot([fixed, rollLoot(tables, lootTableId, secretRandom)]);
  return choiceTableId === undefined ? loot : { ...loot, choice: rollChoice(tables, choiceTableId, secretRandom) };
}

/** Refuses a reward with a choice if too many wait already, counting those that battles under way may win. */
export function roll({ release, document, state }: GuildDraft, reward: Partial<Reward>): Prize {
  if (reward.choiceTableId !== undefined) {
    const { openChoices } = release.pack.settings;
    const atStake = [...state.pending.values()].filter(({ terms }) => [terms.prize, terms.firstPrize].some(hasChoice));
    if (document.choices.length + atStake.length >= openChoices) {
      throw new Problem('no_room', `${openChoices} rewards may wait to be picked. Pick one first.`);
    }
  }
  return rollPrize(release, reward);
}

/** Pays prizes and updates the pity counts. The returned id is that of the last choice among them. */
export function award(draft: GuildDraft, prizes: readonly Prize[], cause: Cause): Awarded {
  const pity = { ...draft.document.pity };
  const { goods, tags = [] } = mergeLoot(prizes.map((prize) => openLoot(prize, pity)));
  const choices = prizes.flatMap(({ choice, options: stored }) => {
    const options = choice ? openDraw(choice, pity).map((option) => option.goods) : stored;
    return options ? [{ id: randomUUID(), options }] : [];
  });
  if (choices.length > 0) draft.update({ choices: [...draft.document.choices, ...choices] });
  if (prizes.some(({ draws, choice }) => draws ?? choice)) draft.update({ pity });
  const { duplicates } = convertDuplicates(draft, goods);
  return { rewards: draft.grant(goods, cause), duplicates, tags, choiceId: choices.at(-1)?.id ?? null };
}
