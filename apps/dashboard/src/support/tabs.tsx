import type { ReactNode } from 'react';
import { gachaContract, moderationContract, purchasesContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { useHasOperation, useIsAllowed } from '../api.js';
import { Debts } from './debts.js';
import { Pity } from './pity.js';
import { PlayerPurchases } from './purchases.js';
import { QUEST_PANELS, Quests } from './quests.js';
import { Cases } from './reports.js';

/** The tabs of a player's page that answer tickets, as far as the game has their plugins. */
export function useSupportTabs({ guild, plugins }: OutputOf<typeof admin.getPlayer>): Record<string, ReactNode> {
  const { listCases } = moderationContract.operations;
  const [has, mayReadCases] = [useHasOperation(), useIsAllowed(listCases)];
  const { id: guildId, name } = guild;
  const isTester = !!(plugins.purchases as { isTester?: boolean } | undefined)?.isTester;
  return {
    ...(has(purchasesContract.operations.search) && {
      Purchases: <PlayerPurchases {...{ guildId, name, isTester }} />,
    }),
    Debts: <Debts {...guild} />,
    ...(QUEST_PANELS.some(({ needs }) => has(needs)) && { Quests: <Quests guildId={guildId} /> }),
    ...(has(gachaContract.operations.getPity) && { Pity: <Pity guildId={guildId} /> }),
    ...(has(listCases) && mayReadCases && { Reports: <Cases accusedId={guildId} /> }),
  };
}
