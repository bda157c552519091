// What becomes of vessels and guildmasters when they reach a guild.
import { entryOfAsset, isCharacter } from '#content';
import { multiplyGoods, sumGoods } from '#server';
import type { GuildDraft } from './draft.js';
import { isInRoster, joinRoster } from './vessels.js';
import { held, type Holdings } from '../ledger/book.js';

/**
 * Replaces each duplicate with the goods that the pack lists for it. If it lists none, the duplicate stays as a spare
 * copy.
 */
export function convertDuplicates(draft: GuildDraft, goods: Holdings): { rewards: Holdings; duplicates: Holdings } {
  const duplicates: Record<string, number> = {};
  if (!Object.keys(goods).some(isCharacter)) return { rewards: goods, duplicates };
  const parts = Object.entries(goods).flatMap(([asset, count]) => {
    const [kind, id] = entryOfAsset(asset);
    const instead = (kind === 'vessels' || kind === 'guildmasters') && draft.release.find(kind, id)?.duplicateRewards;
    const extra = held(draft.document, asset) > 0 ? count : count - 1;
    if (!instead || extra < 1) return { [asset]: count };
    duplicates[asset] = extra;
    return [extra < count ? { [asset]: 1 } : {}, multiplyGoods(instead, extra)];
  });
  return { rewards: sumGoods(...parts), duplicates };
}

/** Call this after posting goods. A vessel for which the roster has no room stays a spare copy. */
export function admitCharacters(draft: GuildDraft, goods: Holdings): void {
  for (const [asset, count] of Object.entries(goods)) {
    if (count < 1 || !isCharacter(asset) || held(draft.document, asset) === 0) continue;
    const [kind, id] = entryOfAsset(asset);
    const { document, release } = draft;
    if (kind === 'guildmasters') {
      if (held(document, asset) === count) draft.emit('guildmaster.hired', { guildmasterId: id });
    } else if (!isInRoster(document, id) && document.roster.length < release.pack.settings.rosterSize) {
      joinRoster(draft, id);
    }
  }
}
