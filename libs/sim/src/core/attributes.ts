import type { Attribute, CoreAttributeId } from '#content';
import { unknownId } from '../errors.js';

/** Where each core attribute lies in a unit's stats. A pack's own attributes follow. */
export const Stat = {
  max_health: 0,
  health_regen: 1,
  health_regen_percent: 2,
  physical_armor: 3,
  magic_armor: 4,
  damage_taken: 5,
  healing_taken: 6,
  attack_damage: 7,
  attack_speed: 8,
  attack_range: 9,
  ability_power: 10,
  physical_penetration_flat: 11,
  physical_penetration_rate: 12,
  magic_penetration_flat: 13,
  magic_penetration_rate: 14,
  damage_dealt: 15,
  lifesteal: 16,
  healing_dealt: 17,
  projectile_speed: 18,
  projectile_pierce: 19,
  move_speed: 20,
  size: 21,
  buff_duration_applied: 22,
  debuff_duration_applied: 23,
  buff_duration_received: 24,
  debuff_duration_received: 25,
  cooldown_duration: 26,
  max_resource: 27,
  starting_resource: 28,
  resource_gain: 29,
} as const satisfies Record<CoreAttributeId, number>;

/** A pack's attributes, compiled to slots. */
export class Attributes {
  readonly slots = new Map<string, number>(Object.entries(Stat));
  readonly min: Float64Array;
  readonly max: Float64Array;
  private readonly defaults: Float64Array;

  constructor(attributes: readonly Attribute[]) {
    for (const { id } of attributes) if (!this.slots.has(id)) this.slots.set(id, this.slots.size);
    this.defaults = new Float64Array(this.slots.size);
    this.min = this.defaults.slice();
    this.max = this.defaults.slice();
    for (const attribute of attributes) {
      const slot = this.slot(attribute.id);
      this.defaults[slot] = attribute.default ?? 0;
      this.min[slot] = attribute.min ?? -Number.MAX_SAFE_INTEGER;
      this.max[slot] = attribute.max ?? Number.MAX_SAFE_INTEGER;
    }
  }

  slot(id: string): number {
    const slot = this.slots.get(id);
    if (slot === undefined) throw unknownId('attribute', id, this.slots.keys());
    return slot;
  }

  /** The defaults, with some values replaced. */
  baseOf(values: Readonly<Record<string, number>>): number[] {
    const base = Array.from(this.defaults);
    for (const [id, value] of Object.entries(values)) base[this.slot(id)] = value;
    return base;
  }

  clampAll(values: number[]): number[] {
    for (let slot = 0; slot < values.length; slot++) values[slot] = this.clamp(slot, values[slot]!);
    return values;
  }

  clamp(slot: number, value: number): number {
    // Written so that an overflow to NaN gives the minimum.
    return value > this.min[slot]! ? Math.min(value, this.max[slot]!) : this.min[slot]!;
  }
}
