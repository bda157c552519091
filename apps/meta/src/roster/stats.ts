// What units fight with, worked out by the code that battles use.
import { api, type LineupSlot, type OutputOf } from '#protocol';
import { previewTeam, type StartingUnit } from '#sim';
import { flow, type Handler, query } from '../guild/handlers.js';
import { withoutReservedArtifacts } from '../guild/inventory.js';
import type { ReadContext } from '../guild/read-context.js';
import { type PreviewedRanks, teamOf } from '../guild/team.js';
import { withChanges } from './preview.js';

type Stats = OutputOf<typeof api.getStats>;
type Modifier = Stats['units'][number]['modifiers'][number];

function modifierView(part: StartingUnit['modifiers'][number]): Modifier {
  const { attributeId, source, flat, percentAdd, factor, set } = part;
  const [kind, id] = source.split(' ');
  return {
    attributeId,
    source: id ? `${kind}:${id}` : 'ranks',
    flat: flat || undefined,
    percentAdd: percentAdd || undefined,
    percentMult: factor - 1 || undefined,
    set,
  };
}

function canFight({ release, state }: ReadContext, vesselId: string): boolean {
  const relicId = state.document.roster.find((vessel) => vessel.vesselId === vesselId)?.equippedRelicId;
  return !!relicId && !!release.find('relics', relicId) && !!release.find('vessels', vesselId);
}

/** The lineup together, and then each of the other vessels by itself. */
function statsOf(guild: ReadContext, otherIds: readonly string[], locale?: string, ranks?: PreviewedRanks): Stats {
  const { release, plugins, state } = guild;
  const texts = release.texts(locale);

  function preview(slots: readonly LineupSlot[], inLineup: boolean) {
    if (slots.length === 0) return { units: [], traits: [] };
    const team = withoutReservedArtifacts(guild, teamOf(guild, slots, ranks));
    const { units, traits } = previewTeam(release.rules, team);
    const views = units.map(({ attributes, modifiers, abilities, passiveIds, read }, place) => ({
      vesselId: slots[place]!.vesselId,
      relicId: team.units[place]!.relicId,
      inLineup,
      power: plugins.unitPower(guild, attributes),
      attributes,
      modifiers: modifiers.map(modifierView),
      abilities: abilities.map((one) => ({ ...texts.of('abilities', release.get('abilities', one.id), read), ...one })),
      passives: passiveIds.map((id) => texts.of('effects', release.get('effects', id), read)),
    }));
    return { units: views, traits };
  }

  const fit = state.document.lineup.filter(({ vesselId }) => canFight(guild, vesselId));
  const lineup = fit.slice(0, release.pack.settings.lineupSize);
  const { units, traits } = preview(lineup, true);
  const bench = otherIds
    .filter((id) => !lineup.some(({ vesselId }) => vesselId === id) && canFight(guild, id))
    .flatMap((vesselId) => preview([{ vesselId }], false).units);
  const power = plugins.ratesPower ? units.reduce((sum, unit) => sum + unit.power!, 0) : null;
  return { power, traits, units: [...units, ...bench] };
}

export const stats: Handler[] = [
  query(api.getStats, (guild, { locale }) =>
    statsOf(
      guild,
      guild.state.document.roster.map(({ vesselId }) => vesselId),
      locale,
    ),
  ),

  // It is a POST only for its body. As a flow it takes no turn, and stores no answer.
  flow(api.previewStats, (guild, changes) => {
    const { vessels = [], lineup = [], locale } = changes;
    const after = withChanges(guild, changes);
    const ranks = new Map(vessels.map(({ vesselId, ranks = {} }) => [vesselId, ranks]));
    // What the caller named and cannot fight is refused, rather than left out.
    if (lineup.length > 0) teamOf(after, lineup);
    for (const { vesselId } of vessels) teamOf(after, [{ vesselId }]);
    return statsOf(after, [...ranks.keys()], locale, ranks);
  }),
];
