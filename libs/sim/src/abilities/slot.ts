import type { Ability } from '#content';
import type { Battle } from '../core/battle.js';
import type { Condition, Script, Value } from '../core/cue.js';
import { NEVER, toTicks } from '../core/time.js';
import type { Unit } from '../core/unit.js';
import { Stat } from '../rules/attributes.js';
import type { Picker } from '../targeting/picker.js';
import type { Area } from '../targeting/zones.js';

export interface StoreCost {
  place: number;
  amount: number;
}

export interface AbilityRule {
  id: string;
  entry: Ability;
  // Entries differ in shape, which makes them slow to read, so what every tick needs is copied out.
  activation: Ability['activation'];
  range: number | undefined;
  isProjectile: boolean;
  /** The bit of the trigger that sets it off, or 0. */
  trigger: number;
  onTrigger(battle: Battle, slot: AbilitySlot, other: Unit, amount: number): void;
  costs: { health: number; resource: number };
  /** What it takes of the other pools, in real time and in tactics. */
  storeCosts: [realtime: StoreCost[], tactics: StoreCost[]];
  /** It places something hidden, so the enemy is not told where it is aimed. */
  isSecret: boolean;
  /** For one that runs in stages: its actions on self, which `script` then lacks. */
  selfScript: Script | undefined;
  hitChance: Value | undefined;
  castTicks: number;
  picker: Picker | undefined;
  useCondition: Condition | undefined;
  targetCondition: Condition | undefined;
  area: Area | undefined;
  script: Script;
}

/** One unit's copy of an ability, with its timers. */
export class AbilitySlot {
  /** The first tick at which warm-up, cooldown, charges and uses all allow it. */
  readyAt: number;
  usesLeft: number;
  /** When each charge is back. */
  readonly charges: number[];
  wasUsed = false;
  /** It is between two stages, and cannot begin again. */
  isRunning = false;

  constructor(
    readonly rule: AbilityRule,
    readonly owner: Unit,
    /** The effect that lends it, if any. */
    readonly grantedBy?: object,
  ) {
    const { warmup, usesPerBattle, charges } = rule.entry;
    this.readyAt = toTicks(warmup);
    this.usesLeft = usesPerBattle ?? NEVER;
    this.charges = [];
    for (let charge = 0; charge < (charges?.count ?? 1); charge++) this.charges.push(0);
  }

  hasCharge(now: number): boolean {
    return !this.isRunning && this.usesLeft > 0 && this.charges[0]! <= now;
  }

  spend(now: number): void {
    const { cooldown, charges } = this.rule.entry;
    const scale = this.owner.stats[Stat.cooldown_duration]!;
    if (charges) {
      this.charges[0] = now + toTicks(charges.recharge * scale);
      this.charges.sort((a, b) => a - b);
    }
    this.wasUsed = true;
    this.readyAt = --this.usesLeft > 0 ? Math.max(now + toTicks(cooldown * scale), this.charges[0]!) : NEVER;
  }
}
