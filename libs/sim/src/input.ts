import type { BattleCommand, BattleSpec, Grid, TeamSpec, UnitSpec } from '#content';
import { sideOf } from './core/fair-queue.js';
import { BattleError } from './errors.js';
import type { Rules } from './compile/rules.js';
import { gridOf, placeTeams } from './tactics/grid.js';

export type FrozenUnit = UnitSpec & Required<Pick<UnitSpec, 'perkIds' | 'itemIds' | 'x' | 'y' | 'startingHealth'>>;

type Wave = NonNullable<TeamSpec['waves']>[number];

export interface FrozenTeam extends TeamSpec {
  artifactIds: string[];
  units: FrozenUnit[];
  waves?: (Omit<Wave, 'units'> & { units: FrozenUnit[] })[];
}

/** Plain JSON that, with a release and a seed, decides a battle. */
export interface BattleInput {
  clock: 'realtime' | 'tactics';
  /** In tactics; without it, the pack's default grid. */
  gridId?: string;
  teams: [FrozenTeam, FrozenTeam];
  commands: BattleCommand[];
  /** The version of each of the game's own mechanics that its release uses, if it uses any. */
  mechanics?: Record<string, number>;
}

const RANK_SIZE = 9;
const SPACING = 1.25;

/** Ranks fill from the middle outward: melee units from the front, and ranged ones from further back. */
function defaultSpot(isRanged: boolean, count: number): { x: number; y: number } {
  const inRank = count % RANK_SIZE;
  const rank = Math.floor(count / RANK_SIZE);
  const y = inRank % 2 === 1 ? (inRank + 1) / 2 : 0 - inRank / 2;
  return { x: (isRanged ? 5 : 2) + (rank % 4), y: y * SPACING };
}

function freezeUnits(rules: Rules, units: readonly UnitSpec[]): FrozenUnit[] {
  if (units.length === 0) throw new BattleError('A team needs at least one unit.');
  const unplaced = { melee: 0, ranged: 0 };
  return units.map((unit): FrozenUnit => {
    const { attack, object } = rules.relics.entry(unit.relicId);
    if (object) throw new BattleError(`The relic "${unit.relicId}" is an object, and cannot join a team.`);
    const kind = attack.kind === 'melee' ? 'melee' : 'ranged';
    const spot = defaultSpot(kind === 'ranged', unit.y === undefined ? unplaced[kind]++ : 0);
    const vesselPerkIds = unit.vesselId === undefined ? [] : rules.vessels.entry(unit.vesselId).perkIds;
    if (unit.aiProfileId !== undefined) rules.aiProfiles.entry(unit.aiProfileId);
    for (const id of Object.keys(unit.modifiers ?? {})) rules.attributes.slot(id);
    return {
      ...unit,
      perkIds: [...new Set([...vesselPerkIds, ...(unit.perkIds ?? [])])].map((id) => rules.perks.entry(id).id),
      itemIds: (unit.itemIds ?? []).map((id) => rules.items.entry(id).id),
      x: unit.x ?? spot.x,
      y: unit.y ?? spot.y,
      startingHealth: unit.startingHealth ?? 1,
    };
  });
}

export function freezeTeam(rules: Rules, { waves, ...team }: TeamSpec): FrozenTeam {
  const units = freezeUnits(rules, team.units);
  if (team.guildmasterId !== undefined) rules.guildmasters.entry(team.guildmasterId);
  return {
    ...team,
    artifactIds: (team.artifactIds ?? []).map((id) => rules.artifacts.entry(id).id),
    units,
    ...(waves && { waves: waves.map((wave) => ({ ...wave, units: freezeUnits(rules, wave.units) })) }),
  };
}

/** Each wave is placed as if it had the grid to itself. On arrival, a unit takes the nearest cell that is free. */
function placeOnGrid(grid: Grid, teams: BattleInput['teams']): void {
  const nobody = { units: [] };
  placeTeams(grid, teams);
  for (const wave of teams[0].waves ?? []) placeTeams(grid, [wave, nobody]);
  for (const wave of teams[1].waves ?? []) placeTeams(grid, [nobody, wave]);
}

/** Fills in all that a battle leaves unsaid, and throws a `BattleError` for an id that the pack lacks. */
export function freezeInput(rules: Rules, spec: BattleSpec): BattleInput {
  const { teams, commands = [], gridId, clock = gridId === undefined ? 'realtime' : 'tactics' } = spec;
  if (clock === 'realtime' && gridId !== undefined) throw new BattleError('A real-time battle has no "gridId".');
  if (clock === 'tactics' && commands.length > 0) throw new BattleError('Only real time takes "commands" by tick.');
  const unled = commands.find(({ team }) => teams[sideOf(team)].guildmasterId === undefined);
  if (unled) throw new BattleError(`Team ${unled.team} has no guildmaster to cast "${unled.abilityId}".`);
  const frozen: BattleInput['teams'] = [freezeTeam(rules, teams[0]), freezeTeam(rules, teams[1])];
  if (clock === 'tactics') placeOnGrid(gridOf(rules, gridId), frozen);
  return stampMechanics(rules, {
    clock,
    ...(gridId !== undefined && { gridId }),
    teams: frozen,
    commands: commands.toSorted((a, b) => a.tick - b.tick),
  });
}

/** The same battle, as one to be fought with the mechanics of these rules. */
export function stampMechanics(rules: Rules, input: BattleInput): BattleInput {
  const { used } = rules.mechanics;
  return input.mechanics || Object.keys(used).length > 0 ? { ...input, mechanics: used } : input;
}
