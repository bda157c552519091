import type { GuildView } from '#protocol';
import { wallet } from '../economy/refills.js';
import { heldOf } from '../ledger/book.js';
import { spellsOf } from '../roster/guildmasters.js';
import { equipped } from '../roster/inventory.js';
import { own } from '../rules/collections.js';
import type { Seen } from './handlers.js';

export function guildView(seen: Seen): GuildView {
  const { id, release } = seen;
  const { document } = seen.state;
  const stock = (prefix: 'relic' | 'item' | 'artifact') =>
    heldOf(document, prefix).map(([id, count]) => ({
      id,
      count,
      equipped: equipped(document, prefix, id),
      retired: !release.find(`${prefix}s`, id),
    }));
  return {
    id,
    version: document.version,
    name: document.name,
    guildmasterId: document.guildmasterId,
    guildmasterIds: heldOf(document, 'guildmaster').map(([id]) => id),
    spellIds: spellsOf(seen),
    spellRecharge: document.spellRecharge,
    ...wallet(seen),
    roster: document.roster.map((vessel) => ({
      ...vessel,
      perkIds: [...vessel.perkIds],
      itemIds: [...vessel.itemIds],
      away: document.marches.some(({ vesselIds }) => vesselIds.includes(vessel.vesselId)),
      retired: !release.find('vessels', vessel.vesselId),
    })),
    relics: stock('relic').map(({ id, ...rest }) => ({
      relicId: id,
      ...rest,
      level: 1 + (own(document.relicUpgrades, id) ?? 0),
    })),
    items: stock('item'),
    artifacts: stock('artifact'),
    lineup: [...document.lineup],
    savedLineups: document.savedLineups.map(({ id: name, lineup }) => ({ name, lineup: [...lineup] })),
    choices: document.choices.map(({ id, options }) => ({ id, options: [...options] })),
  };
}
