import type { UnitFact } from '#content';
import type { Binding } from '#formula';
import type { Battle } from '../core/battle.js';
import { opposite } from '../core/fair-queue.js';
import { healthShare } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { Stat } from './attributes.js';
import type { Rules } from './rules.js';
import { shareTag } from './tags.js';

const FACTS = new Map<string, (unit: Unit, battle: Battle) => number>(
  Object.entries({
    health: (unit) => unit.health,
    health_share: healthShare,
    missing_health: (unit) => Math.max(0, unit.stats[Stat.max_health]! - unit.health),
    resource: (unit) => unit.resource,
    moved: (unit) => unit.moved,
    shield: (unit) => unit.effects.reduce((sum, effect) => sum + effect.shield, 0),
    allies: (unit, battle) => battle.living[unit.side].length,
    enemies: (unit, battle) => battle.living[opposite(unit.side)].length,
  } satisfies Record<UnitFact, (unit: Unit, battle: Battle) => number>),
);

const UNIT_NAME = /^(?:(self|target|other)[._]|context\.(Self|Target|Other)\.)(.+)$/;

type Participants = { battle: Battle; self: Unit; target: Unit; other?: Unit };

/** Binds a name such as `self_armor`, `target.health` or `context.Self.has.burning`. */
export function bindUnitName(rules: Rules, name: string): Binding<Participants> | undefined {
  const [, lower, upper, member] = UNIT_NAME.exec(name) ?? [];
  if (member === undefined) return undefined;
  const who = (lower ?? upper!).toLowerCase() as 'self' | 'target' | 'other';
  const slot = rules.attributes.slots.get(member);
  if (slot !== undefined) return { path: [who, 'stats', slot] };
  const place = rules.pools.places.get(member);
  if (place !== undefined) return { read: (context) => context[who]!.pools[place]?.value ?? 0 };
  const fact = FACTS.get(member);
  if (fact) return { read: (context) => fact(context[who]!, context.battle) };
  if (!member.startsWith('has.') || !rules.tags.bits.has(member.slice(4))) return undefined;
  const tag = rules.tags.set([member.slice(4)]);
  return { type: 'boolean', read: (context) => shareTag(context[who]!.tags, tag) };
}
