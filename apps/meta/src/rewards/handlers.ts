import type { Reward } from '#content';
import { api, Problem } from '#protocol';
import { sumGoods, withoutId } from '#server';
import { RETURNED } from '../drafts/book-draft.js';
import { command, type Handler, message, query } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import { oddsOf, pityOf } from './odds.js';
import { award, rollPrize, tablesOf, withLiveTables } from './prizes.js';

/** The message that brings a guild a reward: its goods travel with it, and its tables are rolled on arrival. */
export const DELIVER_REWARD = 'guild.deliverReward';

export const rewardHandlers: Handler[] = [
  command(api.pickChoice, (draft, { id, option }) => {
    const picked = draft.document.choices.find((choice) => choice.id === id)?.options[option];
    if (!picked) throw new Problem('not_found', `No reward ${id} waits to be picked.`);
    draft.update({ choices: withoutId(draft.document.choices, id) });
    const rewards = draft.grant(picked, { reason: 'choice', reference: id });
    draft.emit('choice.picked', { id, rewards });
    return { rewards, guild: guildView(draft) };
  }),

  message(DELIVER_REWARD, (draft, { reason, ...tables }: Omit<Reward, 'rewards'> & { reason: string }) => {
    if (draft.document.deletedAt !== null) return void draft.receive(RETURNED);
    const fixed = draft.receive(reason);
    const { rewards } = award(draft, [rollPrize(draft.release, withLiveTables(draft.release, tables))], { reason });
    draft.pushes.push({ event: 'goods.received', data: { goods: sumGoods(fixed, rewards), reason } });
  }),

  query(api.getOdds, ({ release, state }, { lootTableId }) => {
    const table = release.find('lootTables', lootTableId);
    if (!table || table.secret || release.isHidden('lootTables', lootTableId))
      throw new Problem('not_found', `No loot table "${lootTableId}" has public odds.`);
    const tables = tablesOf(release);
    return { rolls: table.rolls, entries: oddsOf(tables, table), pity: pityOf(tables, table.id, state.document.pity) };
  }),
];
