import type { Attribute, Pack } from '#content';
import type { Unit } from '../core/unit.js';
import { unknownId } from '../errors.js';
import type { Attributes } from '../core/attributes.js';

type Role = NonNullable<Attribute['channel-role']>;

export interface Channel {
  id: string;
  index: number;
  /** The slots of the attributes that play each role in it. */
  slots: Record<Role, number[]>;
  resistFormula: string | undefined;
}

export function sumOf(unit: Unit, slots: readonly number[]): number {
  let sum = 0;
  for (let place = 0; place < slots.length; place++) sum += unit.stats[slots[place]!]!;
  return sum;
}

/** The channels that a pack's attributes and damage types name, in display order. */
export class Channels {
  readonly all: Channel[] = [];
  /** Those that some attribute deals damage in. */
  readonly collectable: Channel[];
  /** The channel of `attack_damage`. */
  readonly main: Channel | undefined;
  /** For damage that names no type, in a pack that gives `attack_damage` no channel. */
  readonly untyped: Channel;
  private readonly byId = new Map<string, Channel>();

  constructor(pack: Pack, attributes: Attributes) {
    for (const type of pack.damageTypes.toSorted((a, b) => a['display-order'] - b['display-order'])) {
      this.add(type.id).resistFormula = type['resist-formula']?.toString();
    }
    for (const { id, channel, 'channel-role': role } of pack.attributes) {
      if (channel && role) this.add(channel).slots[role].push(attributes.slot(id));
    }
    const main = pack.attributes.find(({ id }) => id === 'attack_damage')?.channel;
    this.main = main === undefined ? undefined : this.get(main);
    this.collectable = this.all.filter((channel) => channel.slots.damage.length > 0);
    this.untyped = this.main ?? this.add('untyped');
  }

  get(id: string | undefined): Channel {
    const channel = id === undefined ? this.untyped : this.byId.get(id);
    if (!channel) throw unknownId('damage type', id!, this.byId.keys());
    return channel;
  }

  private add(id: string): Channel {
    let channel = this.byId.get(id);
    if (!channel) {
      const slots = { damage: [], resist: [], penetration_flat: [], penetration_rate: [] };
      channel = { id, index: this.all.length, slots, resistFormula: undefined };
      this.all.push(channel);
      this.byId.set(id, channel);
    }
    return channel;
  }
}
