import { randomUUID } from 'node:crypto';
import type { Reward } from '#content';
import { api, Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import { command, type Handler } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import { type Cause, type Holdings, sum } from '../ledger/book.js';
import { withoutId } from '../rules/collections.js';
import { drawDistinct, drawOne, secretRandom } from './draws.js';

const OPTIONS = 3;

/** A reward whose chances have been rolled. */
export interface Prize {
  readonly goods: Holdings;
  readonly options?: readonly Holdings[];
}

/** Refuses a reward with a choice if too many wait already, counting those that battles under way may win. */
export function roll({ release, document, state }: Draft, { rewards, lootTableId, choiceTableId }: Reward): Prize {
  const loot = lootTableId === undefined ? undefined : release.get('lootTables', lootTableId);
  const drawn = loot ? Array.from({ length: loot.rolls }, () => drawOne(loot.entries, secretRandom).rewards) : [];
  const goods = sum(rewards, ...drawn);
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
  draft: Draft,
  prizes: readonly Prize[],
  cause: Cause,
): { rewards: Holdings; choiceId: string | null } {
  const rewards = sum(...prizes.map(({ goods }) => goods));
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
    return { rewards, guild: guildView(draft) };
  }),
];
