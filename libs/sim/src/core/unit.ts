import type { AbilitySlot } from '../abilities/slot.js';
import type { ActiveEffect } from '../effects/effect.js';
import type { Form } from '../rules/forms.js';
import type { TagSet } from '../rules/tags.js';
import type { Side } from './fair-queue.js';
import type { Modifier } from './stats.js';
import { NEVER } from './time.js';

/** What the rules know of a unit. A clock keeps its own plans for it elsewhere. */
export class Unit {
  /** False for the dead, and for a guildmaster: nothing reaches either. */
  alive = true;
  isGuildmaster = false;
  x = 0;
  y = 0;
  radius = 0;
  health = 0;
  resource = 0;
  /** Costs that are committed to, and that the next wave of changes takes. */
  readonly pledged = { health: 0, resource: 0 };

  /** The relic whose numbers and attack it now has: its own, unless it copies another. */
  form: Form;
  copying: ActiveEffect | undefined = undefined;
  readonly stats: Float64Array;
  modifiers: Modifier[] = [];
  abilities: AbilitySlot[] = [];
  readonly effects: ActiveEffect[] = [];

  flags = 0;
  readonly tags: TagSet;
  /** The bits of the triggers that any of its effects or abilities waits for. */
  listens = 0;
  /** The next tick at which one of its effects fires or ends. */
  wakeAt = NEVER;

  /** A throw in progress: the distance of each tick, and how many are left. */
  flightX = 0;
  flightY = 0;
  flightTicks = 0;
  /** Whether it has teleported since its path was last logged. */
  hasLeapt = false;
  lastAttacker: Unit | undefined = undefined;

  constructor(
    /** Its number in the event log. */
    readonly index: number,
    readonly side: Side,
    /** Its place in its own team. Ties are broken by this, never by `index`. */
    readonly slot: number,
    readonly relic: Form,
  ) {
    this.form = relic;
    this.stats = new Float64Array(relic.base.length);
    this.tags = relic.tags.slice();
  }
}
