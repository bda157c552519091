import { api, Problem } from '#protocol';
import { command, type Handler, read } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import { held } from '../ledger/book.js';
import { own } from '../rules/collections.js';
import { requireOwned, requireSpare } from './inventory.js';
import { changeVessel, ownVessel } from './vessels.js';

export const relics: Handler[] = [
  read(api.listRelics, (seen) => ({ relics: guildView(seen).relics })),

  command(api.equipRelic, (draft, { vesselId, relicId }) => {
    const vessel = ownVessel(draft.document, vesselId);
    if (vessel.equippedRelicId === relicId) return guildView(draft);
    requireOwned(draft.document, 'relic', relicId);
    draft.release.requireLive('relics', relicId);
    requireSpare(draft.document, 'relic', relicId);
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
    if (held(document, asset) <= step.copies) {
      throw new Problem('insufficient_holdings', `This takes ${step.copies} of ${asset}, beside the one that stays.`);
    }
    requireSpare(document, 'relic', relicId, step.copies);
    draft.pay({ ...step.cost, [asset]: step.copies }, { reason: 'relic.upgraded', reference: relicId });
    draft.update({ relicUpgrades: { ...document.relicUpgrades, [relicId]: done + 1 } });
    return guildView(draft);
  }),
];
