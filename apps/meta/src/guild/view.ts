import type { GuildView } from '#protocol';
import { own } from '#server';
import { Draft } from '../drafts/draft.js';
import { heldOf } from '../ledger/book.js';
import { equippedIn, spareCharacters } from './inventory.js';
import type { ReadContext } from './read-context.js';
import { debtsOf, wallet } from './refills.js';
import { spellsOf } from './spells.js';

export function guildView(guild: ReadContext): GuildView {
  // Listeners run first, so that a command's reply includes their changes.
  if (guild instanceof Draft) guild.runListeners();
  const { id, release } = guild;
  const reservations = guild.plugins.reservations(guild, true);
  const { document } = guild.state;
  const stock = (prefix: 'relic' | 'item' | 'artifact') => {
    const [equipped, kind] = [equippedIn(document, reservations, prefix), `${prefix}s` as const];
    return heldOf(document, prefix).map(([id, count]) => ({
      id,
      count,
      equipped: equipped(id),
      retired: !release.find(kind, id),
    }));
  };
  return {
    id,
    version: document.version,
    name: document.name,
    guildmasterId: document.guildmasterId,
    guildmasterIds: heldOf(document, 'guildmaster').map(([id]) => id),
    spellIds: spellsOf(guild),
    spellRecharge: document.spellRecharge,
    ...wallet(guild),
    debts: debtsOf(guild),
    // Each field is named, since V8 is many times slower to add fields after a spread.
    roster: document.roster.map(({ vesselId, equippedRelicId, perkIds, itemIds, aiProfileId }) => ({
      vesselId,
      equippedRelicId,
      perkIds: [...perkIds],
      itemIds: [...itemIds],
      aiProfileId,
      away: reservations.some(({ vesselIds }) => vesselIds.includes(vesselId)),
      retired: !release.find('vessels', vesselId),
    })),
    relics: stock('relic').map(({ id, count, equipped, retired }) => ({
      relicId: id,
      count,
      equipped,
      retired,
      level: 1 + (own(document.relicUpgrades, id) ?? 0),
    })),
    items: stock('item'),
    artifacts: stock('artifact'),
    spares: spareCharacters(document),
    lineup: [...document.lineup],
    savedLineups: document.savedLineups.map(({ id: name, lineup }) => ({ name, lineup: [...lineup] })),
    choices: document.choices.map(({ id, options }) => ({ id, options: [...options] })),
  };
}
