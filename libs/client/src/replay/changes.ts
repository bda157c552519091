// What each event does to its unit. An event that is not here changes no lasting state.
import type { LiveEvent } from '#sim/events';
import { type EffectState, type EventOf, stateAt, type Track } from './state.js';

type Changes = {
  [Type in LiveEvent['type']]?: (event: EventOf<Type>, unit: Track, ticksPerSecond: number) => Partial<Track>;
};

const amend = ({ effects }: Track, id: string, change: (effect: EffectState) => Partial<EffectState>) => ({
  effects: effects.map((effect) => (effect.id === id ? { ...effect, ...change(effect) } : effect)),
});

const setHealth = ({ health }: { health: number }) => ({ health });
const endCast = ({ ability }: { ability: string }, { casting }: Track) =>
  casting?.ability === ability ? { casting: null } : {};

/** The index that events give for a unit that this side cannot see. */
const UNSEEN = -1;

/** The server sends no events from out of sight, so an effect that was applied there has no known source or shield. */
function reveal({ tick, state }: EventOf<'reveal'>, before: Track): Partial<Track> {
  const { unit: _, abilities: __, effects: held, ...seen } = state;
  const effects = held.map(({ effect: id, stacks, ticksLeft }) => {
    const { source = UNSEEN, shield = 0 } = before.effects.find((effect) => effect.id === id) ?? {};
    return { id, source, stacks, shield, endsAtTick: ticksLeft < 0 ? null : tick + ticksLeft };
  });
  const form = before.form ?? seen.relicId;
  return { ...seen, form, effects, concealed: false, casting: null, placedAtTick: tick, vx: 0, vy: 0 };
}

function standStill({ tick }: { tick: number }, unit: Track, ticksPerSecond: number): Partial<Track> {
  const { x, y } = stateAt(unit, tick, ticksPerSecond);
  return { placedAtTick: tick, x, y, vx: 0, vy: 0, casting: null };
}

const leave = (...args: Parameters<typeof standStill>): Partial<Track> => ({
  ...standStill(...args),
  alive: false,
  health: 0,
  flags: 0,
  effects: [],
});

export const CHANGES: Changes = {
  appear: ({ relic, team }) => ({ relicId: relic, form: relic, team: team as Track['team'], concealed: false }),
  conceal: (...args) => ({ ...standStill(...args), concealed: true }),
  reveal,
  spawn: ({ tick, x, y, size, health, maxHealth, maxResource }) => {
    return { alive: true, concealed: false, placedAtTick: tick, x, y, size, health, maxHealth, maxResource };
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
  // If each source has its own copy of an effect, only the latest is shown, so the end of an earlier copy changes
  // nothing.
  effect_end: ({ effect, source }, { effects }) => ({
    effects: effects.filter(
      (each) => each.id !== effect || (![source, UNSEEN].includes(each.source) && source !== UNSEEN),
    ),
  }),

  death: leave,
  dismiss: leave,
  summon: ({ source }) => (source === UNSEEN ? {} : { summoner: source }),
  // The effects that it keeps are logged again after this.
  revive: ({ tick, x, y, health }) => ({ alive: true, placedAtTick: tick, x, y, health, effects: [] }),
};
