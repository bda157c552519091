// What the map table holds. A row is plain JSON, and is replaced rather than changed.
import type { TeamSpec } from '#content';
import type { OrderType } from '#protocol';
import type { CityRank, Role } from '../map/city-plan.js';
import type { Path, Tile } from '../tiles.js';
import type { State } from './states.js';

export type Amounts = Readonly<Record<string, number>>;

interface Timed {
  readonly id: number;
  /** When the rules next look at it. */
  readonly dueAt?: number;
}

export interface Allegiance {
  readonly guildId?: string;
  readonly allianceId?: string;
}

export type StrongholdKind = 'city' | 'pass' | 'dock' | 'camp' | 'post' | 'tower' | 'home';

/** Anything that can be besieged. It is due when it recovers, or when a camp is finished. */
export interface Stronghold extends Timed, Allegiance, CityRank {
  readonly kind: StrongholdKind;
  readonly tile: Tile;
  readonly name: string;
  readonly garrison: number;
  readonly durability: number;
  readonly recoverAt?: number;
  /** A pass or dock: its place in the map's gates. */
  readonly gate?: number;
  readonly firstCapture?: { readonly allianceId: string; readonly guildId: string; readonly at: number };
  /** These four are set only for a camp. */
  readonly cityId?: number;
  readonly side?: number;
  readonly built?: boolean;
  readonly builtAt?: number;
  /** This and the fields below are set only for a home. */
  readonly shieldUntil?: number;
  /** The march whose raid gave it that shield. */
  readonly raiderId?: number;
  readonly officer?: boolean;
  /** When it may next be moved. */
  readonly nextMoveAt?: number;
  /** Its player is away. It is removed at this time, or sooner from a full world. */
  readonly removeAt?: number;
  /** That time has come, and it goes when its last march is back. */
  readonly leaving?: boolean;
}

/** A node or a monster that is due is gone until then. */
interface Respawning extends Timed, Allegiance {
  /** It is gone, because the live release has fewer of its kind, or none. */
  readonly retired?: boolean;
}

export interface ResourceNode extends Respawning {
  readonly kind: 'node';
  readonly tile: Tile;
  readonly name: string;
  readonly currency: string;
  readonly amount: number;
  readonly fullAmount: number;
  readonly perSecond: number;
  readonly encounterId?: string;
}

export interface Monster extends Respawning {
  readonly kind: 'monster';
  readonly tile: Tile;
  readonly name: string;
  readonly encounterId: string;
  readonly loot: Amounts;
}

export type Site = Stronghold | ResourceNode | Monster;

export interface Order {
  /** Only the rules give `deploy`. */
  readonly type: OrderType | 'deploy';
  readonly tile: Tile;
  readonly siteId?: number;
  readonly range?: number;
}

/** A request to the pathfinder. */
export interface RouteRequest {
  readonly from: Tile;
  readonly to: Tile;
  readonly closed: readonly number[];
  /** A wall or camp to step into from `to`. */
  readonly entrance?: Tile;
  readonly at: number;
}

export interface March extends Timed, Allegiance {
  readonly kind: 'march';
  readonly guildId: string;
  /** The name under which its guild lent the vessels. */
  readonly ticket: string;
  readonly team: TeamSpec;
  /** For each unit: its share of full health, and its blow at durability. */
  readonly health: readonly number[];
  readonly demolition: readonly number[];
  /** What it has gathered or hunted. */
  readonly load: Amounts;
  /** What it carries beside that, out of other guilds' wallets. The audit counts it as in transit. */
  readonly plunder?: Amounts;
  /** What it has taken of other marches' loads. That counts as plunder at home, but has been in no wallet. */
  readonly spoils?: Amounts;
  /** Its guild was too new for plunder at its last order, so it neither takes a load nor loses one. */
  readonly isNewcomer?: boolean;
  /** The last battle that it won against the home that it raids. */
  readonly raidBattleId?: string;
  readonly state: State;
  /** When the present work began. */
  readonly since: number;
  readonly order?: Order;
  /** The rest of its path. Without `departAt`, the march stands on the path's first tile. */
  readonly path: Path;
  readonly departAt?: number;
  readonly tileMs: number;
  /** Is set while it waits for the pathfinder. */
  readonly wants?: RouteRequest;
  /** A besieger of a gate stands before it, but counts as being in it. */
  readonly inside?: Tile;
  /** The post or camp to which it falls back, in place of home. */
  readonly baseId?: number;
  readonly role?: Role;
  /** While it waits or fights: the state to go back to. */
  readonly resume?: State;
  /** It is in this tile's attack list, or held in its defence. */
  readonly contest?: { readonly tile: Tile; readonly side: 'attack' | 'defend'; readonly at: number };
  readonly fightId?: number;
  /** It has waited out the pause before its next attack on the site's durability. */
  readonly primed?: boolean;
  /** It goes back to its base as soon as it is free. */
  readonly dismissed?: boolean;
  /** It carries what its guild no longer owns, so it retreats home and fights no more. */
  readonly disarmed?: boolean;
}

export interface Fight extends Timed {
  readonly kind: 'fight';
  readonly battleId: string;
  readonly tile: Tile;
  readonly attackerId: number;
  readonly against: 'march' | 'tile_guard' | 'garrison' | 'durability_guard';
  /** A march, or the site whose troops these are. */
  readonly defenderId: number;
}

/** A declaration: one for each city and alliance. */
export interface War extends Timed {
  readonly kind: 'war';
  readonly cityId: number;
  readonly tile: Tile;
  readonly campId: number;
  readonly allianceId: string;
  readonly phase: 'declared' | 'siege' | 'won' | 'failed';
  readonly deployment: Role | 'assault' | 'done';
  readonly startAt: number;
  readonly endAt: number;
  readonly failure?: 'time' | 'camp_lost' | 'outdone';
  readonly cooldownUntil?: number;
}

/** What one march did in one war. */
export interface Merit extends Timed {
  readonly kind: 'merit';
  readonly warId: number;
  readonly marchId: number;
  readonly guildId: string;
  readonly kills: number;
  readonly demolition: number;
}

/** The alliances that one alliance lets through its passes. */
export interface Diplomacy extends Timed {
  /** The name under which these rows are stored. */
  readonly kind: 'league';
  readonly allianceId: string;
  readonly friends: readonly string[];
}

/** A world that has this row is closed. */
export interface Closure extends Timed {
  readonly kind: 'closure';
  /** The world is being removed, and in the end this is its only row. */
  readonly isRemoved: boolean;
}

export type Row = Site | March | Fight | War | Merit | Diplomacy | Closure;

export interface Change {
  readonly before: Row | undefined;
  readonly after: Row | undefined;
}

export const isSite = (row: Row): row is Site => 'name' in row;
export const isStronghold = (row: Row): row is Stronghold => 'durability' in row;
export const isGone = (row: Row): boolean =>
  (row.kind === 'node' || row.kind === 'monster') && (row.dueAt !== undefined || row.retired === true);

/** What a march does when it is not waiting or fighting. */
export const workOf = (march: March): State => march.resume ?? march.state;

export const canFight = ({ health, disarmed }: March): boolean => !disarmed && health.some((share) => share > 0);
