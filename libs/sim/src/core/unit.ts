import type { Unit as VisibleUnit } from '#mechanics';
import type { AbilitySlot } from './ability-slot.js';
import type { ActiveEffect } from '../effects/effect.js';
import { TEAMS, type LoggedUnit } from '../log/events.js';
import { Stat } from './attributes.js';
import type { Form } from '../compile/forms.js';
import type { Profile } from '../rules/profiles.js';
import type { TagSet } from './tags.js';
import type { Patch } from '../surfaces/ground.js';
import type { Side } from './fair-queue.js';
import type { Modifier } from './stats.js';
import { NEVER } from './time.js';

export interface CustomPool {
  value: number;
  max: number;
  reserved: number;
}

const NO_POOLS: readonly CustomPool[] = [];

export const teamOf = (unit: Unit, side = unit.side): LoggedUnit['team'] => (unit.isNeutral ? 'neutral' : TEAMS[side]);

export const areAllies = (a: Unit, b: Unit): boolean => a === b || (a.side === b.side && !a.isNeutral && !b.isNeutral);

/** Dead, and not gone for good. */
export const isCorpse = (unit: Unit): boolean =>
  !unit.alive && !unit.isGuildmaster && !unit.relic.object && !unit.isDismissed && !unit.isReviving;

/** What the rules know of a unit. A clock keeps its own plans for it elsewhere. */
export class Unit implements VisibleUnit {
  /** False for the dead and for a guildmaster, so that neither can be targeted. */
  alive = true;
  isGuildmaster = false;
  vesselId: string | undefined = undefined;
  /** Its player's choice, in place of its relic's. */
  chosenProfile: Profile | undefined = undefined;
  /** The chosen profile, or else that of its present form. */
  profile: Profile;
  summoner: Unit | undefined = undefined;
  /** The wave that it came with, from 1; otherwise 0. */
  wave = 0;
  /** Those who have borne a passive that reads its state. */
  readonly readers: Unit[] = [];
  /** Whether it is among the battle's `staleReaders`. */
  isStale = false;
  /** Whether its `spawn` event is logged. */
  isSpawned = false;
  /** Until what its arrival sets off is over, its health keeps its share when its maximum changes. */
  isArriving = false;
  /** Set by a `kill`. It dies in this tick, whatever else happens. */
  executioner: Unit | undefined = undefined;
  /** A summon whose time is up. */
  isDismissed = false;
  /** Dead, and due to return. */
  isReviving = false;
  revivals = 0;
  /** The side that it now fights for. */
  side: Side;
  /** An object that belongs to nobody. Its `side` only says in whose queue its work waits. */
  isNeutral = false;
  /** For a door. */
  isOpen = false;
  x = 0;
  y = 0;
  radius = 0;
  /** Its place in its side's `Crowd`, or -1. */
  rank = -1;
  health = 0;
  resource = 0;
  /** Its other pools, in the order of `Rules.pools`. Empty in a battle that has no use for them. */
  pools = NO_POOLS;
  /** Cells entered since its turn began. */
  moved = 0;
  /** Costs that are paid in the next wave of changes, and cannot be spent again meanwhile. */
  readonly reserved = { health: 0, resource: 0 };

  /** The relic whose numbers and attack it now has: its own, unless an effect gives it another. */
  form: Form;
  formEffect: ActiveEffect | undefined = undefined;
  readonly stats: number[];
  modifiers: Modifier[] = [];
  abilities: AbilitySlot[] = [];
  readonly effects: ActiveEffect[] = [];

  flags = 0;
  readonly tags: TagSet;
  /** The bits of the triggers that any of its effects or abilities waits for. */
  listens = 0;
  /** The next tick at which one of its effects fires or ends. */
  wakeAt = NEVER;

  /** The number of the last aura check that found it a member already, and of the last that found it inside. */
  auraMemberMark = 0;
  auraInsideMark = 0;

  /** A throw in progress: the distance of each tick, and how many are left. */
  flightX = 0;
  flightY = 0;
  flightTicks = 0;
  /** Whether it has teleported since its path was last logged. */
  hasTeleported = false;
  /** Where the ground last touched it, and with what. */
  touchedCell = -1;
  surface: Patch | undefined = undefined;
  cloud: Patch | undefined = undefined;
  lastAttacker: Unit | undefined = undefined;

  constructor(
    /** Its number in the event log. */
    readonly index: number,
    /** The side that it began on. */
    readonly team: Side,
    /** Its place in its own team. Ties are broken by this, never by `index`. */
    readonly slot: number,
    readonly relic: Form,
  ) {
    this.side = team;
    this.form = relic;
    this.profile = relic.profile;
    this.stats = relic.plainStats.slice();
    this.tags = relic.tags.slice();
  }

  get maxHealth(): number {
    return this.stats[Stat.max_health]!;
  }

  get relicId(): string | undefined {
    return this.isGuildmaster || this.relic.object ? undefined : this.relic.id;
  }

  hasEffect(effectId: string): boolean {
    return this.effects.some(({ rule }) => rule.id === effectId);
  }
}
