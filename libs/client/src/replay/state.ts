import type { LiveEvent, LoggedUnit } from '#sim/events';

export interface EffectState {
  readonly id: string;
  readonly source: number;
  readonly stacks: number;
  /** Null if it has no end. */
  readonly endsAtTick: number | null;
  /** The damage that its shield can still absorb. */
  readonly shield: number;
}

/** A unit at one moment. A guildmaster is never `alive`, since it has no body. */
export interface UnitState extends LoggedUnit {
  /** Its index in the log's `units`, which is how events refer to it. */
  index: number;
  alive: boolean;
  /** True while it is out of sight in a live battle. The other fields are then as they were last seen. */
  concealed: boolean;
  x: number;
  y: number;
  /** The velocity, in units of length per second. */
  vx: number;
  vy: number;
  size: number;
  health: number;
  maxHealth: number;
  resource: number;
  maxResource: number;
  /** The sum of its effects' shields. */
  shield: number;
  /** Bits of `STATUS`. */
  flags: number;
  /** The relic that it fights as: its own, or one that it has copied or turned into. */
  form: string | undefined;
  /** Set once a door has been opened or closed. */
  open?: boolean;
  /** The index of the unit that it last attacked. */
  target: number | null;
  /** Its other pools, such as action points. */
  pools: Readonly<Record<string, { value: number; max: number }>>;
  effects: readonly EffectState[];
  casting: {
    readonly ability: string;
    readonly target: number;
    readonly fromTick: number;
    readonly toTick: number;
  } | null;
}

/** A surface or a cloud on one cell of a grid. */
export interface CellState {
  readonly layer: 'surface' | 'cloud';
  readonly x: number;
  readonly y: number;
  readonly id: string;
  readonly magic: string;
}

export const STATUS = {
  cannotMove: 1,
  cannotAttack: 2,
  cannotCast: 4,
  taunted: 8,
  hidden: 16,
  invulnerable: 32,
} as const;

/** A unit whose `x` and `y` are those of `placedAtTick`. Its nested values are replaced, never changed. */
export interface Track extends UnitState {
  placedAtTick: number;
}

export type EventOf<Type extends LiveEvent['type']> = Extract<LiveEvent, { type: Type }>;

export const unspawned = (unit: LoggedUnit, index: number): Track => ({
  ...unit,
  index,
  alive: false,
  concealed: false,
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  size: 0,
  health: 0,
  maxHealth: 0,
  resource: 0,
  maxResource: 0,
  shield: 0,
  flags: 0,
  form: unit.relicId,
  target: null,
  pools: {},
  effects: [],
  casting: null,
  placedAtTick: 0,
});

export function stateAt({ placedAtTick, ...unit }: Track, tick: number, ticksPerSecond: number): UnitState {
  const seconds = (tick - placedAtTick) / ticksPerSecond;
  const shield = unit.effects.reduce((sum, effect) => sum + effect.shield, 0);
  return { ...unit, x: unit.x + unit.vx * seconds, y: unit.y + unit.vy * seconds, shield };
}
