import { api, Problem } from '#protocol';
import { own, sumGoods } from '#server';
import { command, type Handler, query } from '../guild/handlers.js';
import { requireOwned, requireSpare } from '../guild/inventory.js';
import { changeVessel, ownVessel } from '../guild/vessels.js';
import { guildView } from '../guild/view.js';
import { held } from '../ledger/book.js';

export const relics: Handler[] = [
  query(api.listRelics, (guild) => ({ relics: guildView(guild).relics })),

  command(api.equipRelic, (draft, { vesselId, relicId }) => {
    const vessel = ownVessel(draft.document, vesselId);
    if (vessel.equippedRelicId === relicId) return guildView(draft);
    requireOwned(draft.document, 'relic', relicId);
    draft.release.requireLive('relics', relicId);
    requireSpare(draft, 'relic', relicId);
    changeVessel(draft, vessel, { equippedRelicId: relicId });
    return guildView(draft);
  }),

  command(api.unequipRelic, (draft, { vesselId }) => {
    const vessel = ownVessel(draft.document, vesselId);
    if (vessel.equippedRelicId) changeVessel(draft, vessel, { equippedRelicId: null });
    return guildView(draft);
  }),

  command(api.upgradeRelic, (draft, { relicId }) => {
    const { document, release } = draft;
    requireOwned(document, 'relic', relicId);
    release.requireLive('relics', relicId);
    const done = own(document.relicUpgrades, relicId) ?? 0;
    const step = release.pack.settings.relicUpgrades[done];
    if (!step) throw new Problem('not_offered', `"${relicId}" is at the highest level.`);
    const asset = `relic:${relicId}`;
    const price = sumGoods(step.cost, { [asset]: step.copies });
    if (held(document, asset) <= price[asset]!) {
      throw new Problem('insufficient_holdings', `This takes ${price[asset]} of ${asset}, beside the one that stays.`);
    }
    draft.giveUp(price, { reason: 'relic.upgraded', reference: relicId });
    draft.update({ relicUpgrades: { ...document.relicUpgrades, [relicId]: done + 1 } });
    draft.emit('relic.upgraded', { relicId, level: done + 2 });
    return guildView(draft);
  }),
];
