// A stored battle holds the content of its own release. To fight it under another, that content is looked up again.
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

/** All of a frozen team, whatever the order of its keys, but for the cells that a grid gave it. */
const teamKey = (team: TeamSpec) =>
  JSON.stringify(team, (key, value: unknown) => {
    if (key === 'cell') return undefined;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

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
    const renewed = (units: readonly UnitSpec[]) => units.map((unit) => withPerksOf(this.base.pack, pack, unit));
    // The cells that the guild's units took were those of the old grid.
    const own = { ...teams[0], units: renewed(teams[0].units).map((unit) => ({ ...unit, cell: undefined })) };
    const encounter = this.encounterId === undefined ? undefined : encounterIn(pack, this.encounterId);
    const enemy = encounter?.team ?? { ...teams[1], units: renewed(teams[1].units) };
    const spec: BattleSpec =
      encounter && this.usedGridOf(encounter.id)
        ? { teams: [own, enemy], commands, gridId: encounter.gridId }
        : { ...this.stored, teams: [own, enemy] };
    return freezeInput(rules, spec);
  }

  /** A plugin may field an encounter's team on a grid or a clock of its own choice. */
  private usedGridOf(encounterId: string): boolean {
    if (this.battle.isOnMap) return false;
    if (this.battle.encounterId !== null) return true;
    const { gridId } = encounterIn(this.base.pack, encounterId);
    return this.stored.gridId === gridId && this.stored.clock === (gridId === undefined ? 'realtime' : 'tactics');
  }
}
