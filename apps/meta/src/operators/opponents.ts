// Names side `b` of a battle for operators.
import { addedEntries, type Pack } from '#content';
import type { BattleInput } from '#sim';
import type { Database } from '#store';
import type { Battle } from '../battle-records/rows.js';
import { guildNames } from '../guild/names.js';
import type { Release } from '../releases/release.js';
import type { Releases } from '../releases/releases.js';

const DELETED = 'A deleted guild';

const nameIn = (entries: readonly { id: string; name: string }[], id: string) =>
  entries.find((entry) => entry.id === id)?.name ?? id;

/** A battle's release lacks the overlays that leave the rules alone, and one of those may have added its encounter. */
function encounterName(release: Release, id: string): string {
  const added = () => addedEntries(release.base.pack, 'encounters', release.format).map(({ entry }) => entry);
  return release.find('encounters', id)?.name ?? nameIn(added() as Pack['encounters'], id);
}

/** For a fight on the map that 0.1.0 stored, which does not say where it was. */
function nameByUnits(pack: Pack, input: string | undefined): string {
  const [first, ...others] = input ? (JSON.parse(input) as BattleInput).teams[1].units : [];
  const leader = first ? nameIn(pack.relics, first.relicId) : 'Nobody';
  return others.length > 0 ? `${leader} and ${others.length} more` : leader;
}

/** The names of the guilds in these battles, and for each battle that of its opponent. */
export async function partiesOf(database: Database, releases: Releases, battles: readonly Battle[]) {
  const unplaced = battles.filter(({ defenderId, encounterId, terms }) => !(defenderId ?? encounterId ?? terms.site));
  const [guilds, inputs] = await Promise.all([
    guildNames(
      database,
      battles.flatMap(({ guildId, defenderId, terms }) => [guildId, defenderId ?? terms.site?.guildId ?? guildId]),
    ),
    unplaced.length === 0
      ? []
      : database.battle.findMany({
          where: { id: { in: unplaced.map(({ id }) => id) } },
          select: { id: true, input: true },
        }),
  ]);

  async function opponentOf({ id, defenderId, encounterId, release, terms: { site } }: Battle): Promise<string> {
    if (defenderId) return guilds.get(defenderId) || DELETED;
    if (site?.kind === 'home') return `Home of ${guilds.get(site.guildId!) || DELETED.toLowerCase()}`;
    if (site && !site.encounterId) return site.name ? `${site.name} (${site.kind})` : `A ${site.kind}`;
    const played = await releases.load(release);
    if (site) return `${encounterName(played, site.encounterId!)} (${site.name})`;
    if (encounterId) return encounterName(played, encounterId);
    return nameByUnits(played.pack, inputs.find((battle) => battle.id === id)?.input);
  }

  return { guilds, opponents: await Promise.all(battles.map(opponentOf)) };
}
