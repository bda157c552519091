import type { UnitFact, UnitFunction } from '#content';
import type { Binding } from '#formula';
import { parseUnitName } from '#mechanics';
import type { Battle } from '../core/battle.js';
import { limitFor, type Crowd } from '../core/crowd.js';
import { opposite, type Side } from '../core/fair-queue.js';
import { healthShare } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { isWithin, SLACK } from '../core/geometry.js';
import type { Rules } from '../compile/rules.js';
import { shareTag } from '../core/tags.js';

function count(units: readonly Unit[], holds: (unit: Unit) => boolean): number {
  let sum = 0;
  for (const unit of units) if (holds(unit)) sum++;
  return sum;
}

function countNear(battle: Battle, crowd: Crowd, centre: Unit, range: number): number {
  if (range < 0) return 0;
  const limit = limitFor(range + SLACK + 2 * battle.largestRadius);
  let sum = 0;
  for (let rank = -1; (rank = crowd.next(rank + 1, centre.x, centre.y, limit, Infinity)) >= 0;) {
    const unit = crowd.units[rank]!;
    if (unit !== centre && isWithin(centre, unit, range)) sum++;
  }
  return sum;
}

const isDead = ({ alive, isDismissed }: Unit) => !alive && !isDismissed;

/** Each is combined with a unit's own side, by exclusive or. */
const TAG_GROUPS = new Map<string, Side>([
  ['allies', 0],
  ['enemies', 1],
]);

const FUNCTIONS = new Map<string, Side>(
  Object.entries({ allies_within: 0, enemies_within: 1 } satisfies Record<UnitFunction, Side>),
);

const FACTS = new Map<string, (unit: Unit, battle: Battle) => number>(
  Object.entries({
    health: (unit) => unit.health,
    health_share: healthShare,
    missing_health: (unit) => Math.max(0, unit.maxHealth - unit.health),
    resource: (unit) => unit.resource,
    moved: (unit) => unit.moved,
    shield: (unit) => unit.effects.reduce((sum, effect) => sum + effect.shield, 0),
    allies: (unit, battle) => battle.living[unit.side].length,
    enemies: (unit, battle) => battle.living[opposite(unit.side)].length,
    dead_allies: (unit, battle) => count(battle.teams[unit.side].members, isDead),
    dead_enemies: (unit, battle) => count(battle.teams[opposite(unit.side)].members, isDead),
    summon_count: (unit, battle) => count(battle.living[unit.side], ({ summoner }) => summoner === unit),
    is_summon: (unit) => +(unit.summoner !== undefined),
  } satisfies Record<UnitFact, (unit: Unit, battle: Battle) => number>),
);

type Participants = { battle: Battle; self: Unit; target: Unit; other?: Unit };

/** Binds a name such as `self_armor`, `target.health` or `context.Self.has.burning`. */
export function bindUnitName(rules: Rules, name: string): Binding<Participants> | undefined {
  const parsed = parseUnitName(name);
  if (!parsed) return undefined;
  const { who, member } = parsed;
  const slot = rules.attributes.slots.get(member);
  if (slot !== undefined) return { path: [who, 'stats', slot] };
  const place = rules.pools.places.get(member);
  if (place !== undefined) return { read: (context) => context[who]!.pools[place]?.value ?? 0 };
  const fact = FACTS.get(member);
  if (fact) return { read: (context) => fact(context[who]!, context.battle) };
  const crowdOf = (context: Participants, side: Side) => context.battle.crowds[context[who]!.side ^ side]!;
  const near = FUNCTIONS.get(member);
  if (near !== undefined) {
    return { call: (context, range) => countNear(context.battle, crowdOf(context, near), context[who]!, range) };
  }

  const [group = '', tagName = ''] = member.split('.');
  const bit = rules.tags.bits.get(tagName);
  if (bit === undefined) return undefined;
  const tag = rules.tags.set([tagName]);
  if (group === 'has') return { type: 'boolean', read: (context) => shareTag(context[who]!.tags, tag) };
  const side = TAG_GROUPS.get(group);
  return side === undefined ? undefined : { read: (context) => crowdOf(context, side).countTagged(bit, tag) };
}
