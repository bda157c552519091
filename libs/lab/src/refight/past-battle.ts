// A stored battle holds content as its release gave it. To fight it under another, that content is given anew.
import type { BattleSpec, Encounter, Pack, TeamSpec, UnitSpec } from '#content';
import { BattleError, type BattleInput, freezeInput } from '#sim';
import type { CompiledPack } from '../compiled-pack.js';

export interface Ending {
  readonly winner: 'a' | 'b' | 'draw';
  readonly ticks: number;
}

export interface PastBattle {
  readonly id: string;
  readonly input: string;
  readonly seed: string;
  readonly encounterId: string | null;
  /** A fight on the world map is in real time, whatever grid its encounter names. */
  readonly isOnMap?: boolean;
  /** The overlays that it was fought under. Each release that has them applies its own. */
  readonly overlayIds?: readonly string[] | null;
  /** Set if it was fought under the base release by this engine, which spares fighting it twice. */
  readonly known?: Ending | undefined;
}

const teamKey = ({ units }: TeamSpec) =>
  JSON.stringify(
    units.map((unit) => [unit.relicId, unit.vesselId, unit.perkIds, unit.itemIds, unit.x, unit.y, unit.startingHealth]),
  );

/** For each release, its encounters by their frozen teams. A team that two of them share has none. */
const encountersByTeam = new WeakMap<CompiledPack, Map<string, string | undefined>>();

/** Raids, monsters and garrisons field an encounter's team, and their battles do not name it. */
function encounterFielding(base: CompiledPack, team: TeamSpec): string | undefined {
  let ids = encountersByTeam.get(base);
  if (!ids) {
    encountersByTeam.set(base, (ids = new Map()));
    for (const { id, team: own } of base.pack.encounters) {
      const key = teamKey(freezeInput(base.rules, { teams: [own, own] }).teams[1]);
      ids.set(key, ids.has(key) ? undefined : id);
    }
  }
  return ids.get(teamKey(team));
}

/** A guild's unit, with the perks that `to` gives its vessel and its relic's level in place of those that `from` gave. */
function withPerksOf(from: Pack, to: Pack, unit: UnitSpec): UnitSpec {
  const inborn = from.vessels.find(({ id }) => id === unit.vesselId)?.perkIds ?? [];
  const perkIds = (unit.perkIds ?? []).filter((id) => !inborn.includes(id));
  const steps = from.settings.relicUpgrades;
  const upgrades = steps.findLastIndex(({ perkId }) => perkIds.includes(perkId)) + 1;
  if (upgrades === 0) return { ...unit, perkIds };
  const [old, now] = [steps[upgrades - 1]!, to.settings.relicUpgrades.slice(0, upgrades).at(-1)];
  return { ...unit, perkIds: perkIds.flatMap((id) => (id === old.perkId ? (now?.perkId ?? []) : id)) };
}

function encounterIn({ encounters }: Pack, id: string): Encounter {
  const encounter = encounters.find((one) => one.id === id);
  if (!encounter) throw new BattleError(`There is no encounter "${id}".`);
  return encounter;
}

/** A past battle, apart from the content that it was fought with. */
export class Rematch {
  readonly encounterId: string | undefined;
  private readonly stored: BattleInput;

  constructor(
    private readonly base: CompiledPack,
    private readonly battle: PastBattle,
  ) {
    this.stored = JSON.parse(battle.input) as BattleInput;
    this.encounterId = battle.encounterId ?? encounterFielding(base, this.stored.teams[1]);
  }

  /** The battle as it would begin under a release. Throws a `BattleError` if that lacks something which it names. */
  inputUnder({ pack, rules }: CompiledPack): BattleInput {
    const { teams, commands } = this.stored;
    const renewed = (team: TeamSpec): TeamSpec => ({
      ...team,
      units: team.units.map((unit) => withPerksOf(this.base.pack, pack, unit)),
    });
    const own = renewed(teams[0]);
    if (this.encounterId === undefined) return freezeInput(rules, { ...this.stored, teams: [own, renewed(teams[1])] });
    const { team, gridId } = encounterIn(pack, this.encounterId);
    // The cells that the guild's units took were those of the old grid.
    const unplaced = { ...own, units: own.units.map((unit) => ({ ...unit, cell: undefined })) };
    const spec: BattleSpec = { teams: [unplaced, team], commands, gridId: this.battle.isOnMap ? undefined : gridId };
    return freezeInput(rules, spec);
  }
}
