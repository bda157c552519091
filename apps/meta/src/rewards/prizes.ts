import { randomUUID } from 'node:crypto';
import type { Reward } from '#content';
import { api, Problem } from '#protocol';
import { drawDistinct, drawOne, secretRandom, sumGoods, withoutId } from '#server';
import type { Prize } from '../battle-records/rows.js';
import type { GuildDraft } from '../guild/draft.js';
import { command, type Handler } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import type { Cause, Holdings } from '../ledger/book.js';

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

/** Gives the goods, and the id of the last choice that the prizes bring. */
export function award(
  draft: GuildDraft,
  prizes: readonly Prize[],
  cause: Cause,
): { rewards: Holdings; choiceId: string | null } {
  const rewards = sumGoods(...prizes.map(({ goods }) => goods));
  draft.post(rewards, cause);
  const choices = prizes.flatMap(({ options }) => (options ? [{ id: randomUUID(), options }] : []));
  if (choices.length > 0) draft.update({ choices: [...draft.document.choices, ...choices] });
  return { rewards, choiceId: choices.at(-1)?.id ?? null };
}

export const choices: Handler[] = [
  command(api.pickChoice, (draft, { id, option }) => {
    const rewards = draft.document.choices.find((choice) => choice.id === id)?.options[option];
    if (!rewards) throw new Problem('not_found', `No reward ${id} waits to be picked.`);
    draft.update({ choices: withoutId(draft.document.choices, id) });
    draft.post(rewards, { reason: 'choice', reference: id });
    draft.emit('choice.picked', { id, rewards });
    return { rewards, guild: guildView(draft) };
  }),
];
