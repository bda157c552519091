// What each event does to its unit. An event that is not here changes no lasting state.
import type { BattleEvent } from '#sim/events';
import { type EffectState, type EventOf, stateAt, type Track } from './state.js';

type Changes = {
  [Type in BattleEvent['type']]?: (event: EventOf<Type>, unit: Track, ticksPerSecond: number) => Partial<Track>;
};

const amend = ({ effects }: Track, id: string, change: (effect: EffectState) => Partial<EffectState>) => ({
  effects: effects.map((effect) => (effect.id === id ? { ...effect, ...change(effect) } : effect)),
});

const setHealth = ({ health }: { health: number }) => ({ health });
const endCast = ({ ability }: { ability: string }, { casting }: Track) =>
  casting?.ability === ability ? { casting: null } : {};

export const CHANGES: Changes = {
  spawn: ({ tick, x, y, size, health, maxHealth, maxResource }) => {
    return { alive: true, placedAtTick: tick, x, y, size, health, maxHealth, maxResource };
  },
  move: ({ tick, x, y, vx, vy }) => ({ placedAtTick: tick, x, y, vx, vy }),
  teleport: ({ tick, x, y }) => ({ placedAtTick: tick, x, y, vx: 0, vy: 0 }),
  step: ({ tick, x, y }) => ({ placedAtTick: tick, x, y }),
  side: ({ team }) => ({ team: team as Track['team'] }),
  door: ({ open }) => ({ open }),
  pool: ({ pool, value, max }, { pools }) => ({ pools: { ...pools, [pool]: { value, max } } }),
  attack: ({ target }) => ({ target }),
  damage: setHealth,
  heal: setHealth,
  health: setHealth,
  resource: ({ resource }) => ({ resource }),
  max_health: ({ maxHealth }, unit) => ({ maxHealth, health: Math.min(unit.health, maxHealth) }),
  max_resource: ({ maxResource }, unit) => ({ maxResource, resource: Math.min(unit.resource, maxResource) }),
  status: ({ flags }) => ({ flags }),
  form: ({ relic }) => ({ form: relic }),
  cast_start: ({ tick, ability, target, castTicks }) => ({
    casting: { ability, target, fromTick: tick, toTick: tick + castTicks },
  }),
  cast: endCast,
  interrupt: endCast,

  effect({ tick, effect: id, source, stacks, durationTicks }, unit) {
    const landed = { id, source, stacks, endsAtTick: durationTicks < 0 ? null : tick + durationTicks };
    if (unit.effects.some((effect) => effect.id === id)) return amend(unit, id, () => landed);
    return { effects: [...unit.effects, { ...landed, shield: 0 }] };
  },
  stacks: ({ effect, stacks }, unit) => amend(unit, effect, () => ({ stacks })),
  shield: ({ effect, amount }, unit) => amend(unit, effect, ({ shield }) => ({ shield: shield + amount })),
  absorb: ({ effect, amount }, unit) => amend(unit, effect, ({ shield }) => ({ shield: Math.max(0, shield - amount) })),
  // Of an effect that each source keeps apart, the latest copy is shown, and the end of an earlier one leaves it.
  effect_end: ({ effect, source }, { effects }) => ({
    effects: effects.filter((each) => each.id !== effect || each.source !== source),
  }),

  death({ tick }, unit, ticksPerSecond) {
    const { x, y } = stateAt(unit, tick, ticksPerSecond);
    return { alive: false, placedAtTick: tick, x, y, vx: 0, vy: 0, health: 0, flags: 0, effects: [], casting: null };
  },
};
