import { randomUUID } from 'node:crypto';
import type { Reward } from '#content';
import { api, Problem } from '#protocol';
import { type Awarded, drawDistinct, drawOne, secretRandom, sumGoods, withoutId } from '#server';
import type { Prize } from '../battle-records/rows.js';
import { convertDuplicates } from '../guild/arrivals.js';
import type { GuildDraft } from '../guild/draft.js';
import { command, type Handler } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import type { Cause } from '../ledger/book.js';
import type { Release } from '../releases/release.js';

const OPTIONS = 3;

/** Refuses a reward with a choice if too many wait already, counting those that battles under way may win. */
export function roll({ release, document, state }: GuildDraft, reward: Partial<Reward>): Prize {
  const { rewards = {}, lootTableId, choiceTableId } = reward;
  const loot = lootTableId === undefined ? undefined : release.get('lootTables', lootTableId);
  const drawn = loot ? Array.from({ length: loot.rolls }, () => drawOne(loot.entries, secretRandom).rewards) : [];
  const goods = sumGoods(rewards, ...drawn);
  if (choiceTableId === undefined) return { goods };
  const { openChoices } = release.pack.settings;
  const atStake = [...state.pending.values()].filter(({ terms }) => terms.prize.options ?? terms.firstPrize?.options);
  if (document.choices.length + atStake.length >= openChoices) {
    throw new Problem('no_room', `${openChoices} rewards may wait to be picked. Pick one first.`);
  }
  const { entries } = release.get('lootTables', choiceTableId);
  return { goods, options: drawDistinct(entries, OPTIONS, secretRandom).map((entry) => entry.rewards) };
}

/** Leaves out the tables that the release lacks. */
export function withLiveTables(release: Release, { rewards, lootTableId, choiceTableId }: Partial<Reward>) {
  const live = (id: string | undefined) => release.find('lootTables', id ?? '')?.id;
  return { rewards, lootTableId: live(lootTableId), choiceTableId: live(choiceTableId) };
}

/** Pays prizes. The id is that of the last choice that they bring. */
export function award(draft: GuildDraft, prizes: readonly Prize[], cause: Cause): Awarded {
  const goods = sumGoods(...prizes.map((prize) => prize.goods));
  const { duplicates } = convertDuplicates(draft, goods);
  const rewards = draft.grant(goods, cause);
  const choices = prizes.flatMap(({ options }) => (options ? [{ id: randomUUID(), options }] : []));
  if (choices.length > 0) draft.update({ choices: [...draft.document.choices, ...choices] });
  return { rewards, duplicates, choiceId: choices.at(-1)?.id ?? null };
}

export const choices: Handler[] = [
  command(api.pickChoice, (draft, { id, option }) => {
    const picked = draft.document.choices.find((choice) => choice.id === id)?.options[option];
    if (!picked) throw new Problem('not_found', `No reward ${id} waits to be picked.`);
    draft.update({ choices: withoutId(draft.document.choices, id) });
    const rewards = draft.grant(picked, { reason: 'choice', reference: id });
    draft.emit('choice.picked', { id, rewards });
    return { rewards, guild: guildView(draft) };
  }),
];
