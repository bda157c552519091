import type { Ability, Zone } from '#content';
import type { Battle } from './battle.js';
import type { Condition, BattleContext, Script, Value } from './context.js';
import { NEVER, toTicks } from './time.js';
import type { Unit } from './unit.js';
import { Stat } from './attributes.js';
import type { Picker } from '../targeting/picker.js';
import type { Area } from '../targeting/zones.js';

/** Most are plain numbers, which the AI looks at in every stride. */
export type Cost = number | Value;

export interface CustomCost {
  place: number;
  cost: Cost;
}

export interface AbilityRule {
  id: string;
  entry: Ability;
  // Entries differ in shape, which makes them slow to read, so what every tick needs is copied out.
  activation: Ability['activation'];
  kind: Ability['kind'];
  whileControlled: boolean;
  /** Whom its zone touches, if it has one. */
  affects: Zone['affects'] | undefined;
  range: number | undefined;
  isProjectile: boolean;
  /** The bit of the trigger that sets it off, or 0. */
  trigger: number;
  onTrigger(battle: Battle, slot: AbilitySlot, other: Unit, amount: number): void;
  costs: { health: Cost; resource: Cost };
  cooldown: Value;
  /** The seconds that a charge takes to return, if it has charges. */
  recharge: Value | undefined;
  /** What it takes of the other pools, in real time and in tactics. */
  customCosts: [realtime: CustomCost[], tactics: CustomCost[]];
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

  spend(context: BattleContext): void {
    const { now } = context.battle;
    const { cooldown, recharge } = this.rule;
    const scale = this.owner.stats[Stat.cooldown_duration]!;
    if (recharge) {
      this.charges[0] = now + toTicks(recharge(context) * scale);
      this.charges.sort((a, b) => a - b);
    }
    this.wasUsed = true;
    this.readyAt = --this.usesLeft > 0 ? Math.max(now + toTicks(cooldown(context) * scale), this.charges[0]!) : NEVER;
  }
}
