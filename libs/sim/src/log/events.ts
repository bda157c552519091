/**
 * Each event's fields, in stored order. Stored logs outlive the engine that wrote them, so add new events at the end,
 * and never alter one.
 */
export const EVENTS = {
  spawn: {
    unit: 'integer',
    x: 'decimal',
    y: 'decimal',
    size: 'decimal',
    health: 'decimal',
    maxHealth: 'decimal',
    maxResource: 'decimal',
  },
  move: { unit: 'integer', x: 'decimal', y: 'decimal', vx: 'decimal', vy: 'decimal' },
  attack: { unit: 'integer', target: 'integer', flightTicks: 'integer' },
  damage: {
    unit: 'integer',
    source: 'integer',
    cause: 'name',
    channel: 'name',
    amount: 'decimal',
    health: 'decimal',
    critical: 'boolean',
  },
  miss: { unit: 'integer', source: 'integer', outcome: 'name' },
  heal: { unit: 'integer', source: 'integer', cause: 'name', amount: 'decimal', health: 'decimal' },
  shield: { unit: 'integer', source: 'integer', effect: 'name', amount: 'decimal' },
  absorb: { unit: 'integer', effect: 'name', amount: 'decimal' },
  health: { unit: 'integer', health: 'decimal' },
  max_health: { unit: 'integer', maxHealth: 'decimal' },
  resource: { unit: 'integer', resource: 'decimal' },
  cast_start: { unit: 'integer', ability: 'name', target: 'integer', castTicks: 'integer' },
  cast: { unit: 'integer', ability: 'name', target: 'integer', x: 'decimal', y: 'decimal', flightTicks: 'integer' },
  interrupt: { unit: 'integer', ability: 'name', check: 'name' },
  refusal: { unit: 'integer', ability: 'name', check: 'name' },
  effect: { unit: 'integer', source: 'integer', effect: 'name', stacks: 'integer', durationTicks: 'integer' },
  stacks: { unit: 'integer', effect: 'name', stacks: 'integer' },
  effect_end: { unit: 'integer', source: 'integer', effect: 'name', reason: 'name' },
  immune: { unit: 'integer', source: 'integer', effect: 'name' },
  status: { unit: 'integer', flags: 'integer' },
  displace: { unit: 'integer', source: 'integer', flightTicks: 'integer' },
  teleport: { unit: 'integer', x: 'decimal', y: 'decimal' },
  form: { unit: 'integer', relic: 'name' },
  death: { unit: 'integer', killer: 'integer' },
  overtime: {},
  max_resource: { unit: 'integer', maxResource: 'decimal' },
  turn: { round: 'integer', team: 'name' },
  step: { unit: 'integer', x: 'integer', y: 'integer' },
  pool: { unit: 'integer', pool: 'name', value: 'decimal', max: 'decimal' },
  change: { unit: 'integer', source: 'integer', cause: 'name', pool: 'name', amount: 'decimal' },
  appear: { unit: 'integer', relic: 'name', team: 'name' },
  door: { unit: 'integer', source: 'integer', open: 'boolean' },
  side: { unit: 'integer', team: 'name' },
  surrender: { team: 'name' },
  surface: { x: 'integer', y: 'integer', surface: 'name', magic: 'name' },
  cloud: { x: 'integer', y: 'integer', cloud: 'name', magic: 'name' },
  element: { x: 'integer', y: 'integer', element: 'name' },
  explosion: { x: 'integer', y: 'integer' },
  overkill: { unit: 'integer', amount: 'decimal' },
  summon: { unit: 'integer', source: 'integer', cause: 'name' },
  dismiss: { unit: 'integer' },
  revive: { unit: 'integer', source: 'integer', cause: 'name', x: 'decimal', y: 'decimal', health: 'decimal' },
  wave: { team: 'name', wave: 'integer' },
  trait: { team: 'name', trait: 'name', count: 'integer' },
  bounce: { unit: 'integer', source: 'integer', cause: 'name' },
} as const;

export type EventType = keyof typeof EVENTS;
export const EVENT_TYPES = Object.keys(EVENTS) as EventType[];
export const EventCode = Object.fromEntries(EVENT_TYPES.map((type, code) => [type, code])) as Record<EventType, number>;

/** How many words each event takes: its code, its tick and its fields. */
export const EVENT_SIZES = Uint8Array.from(EVENT_TYPES, (type) => 2 + Object.keys(EVENTS[type]).length);

interface FieldTypes {
  integer: number;
  decimal: number;
  name: string;
  boolean: boolean;
}
export type FieldKind = keyof FieldTypes;

type Fields<T extends EventType> = { [F in keyof (typeof EVENTS)[T]]: FieldTypes[(typeof EVENTS)[T][F] & FieldKind] };
export type BattleEvent = { [T in EventType]: { tick: number; type: T } & Fields<T> }[EventType];

export type TeamName = 'a' | 'b';
export const TEAMS = ['a', 'b'] as const;
export type Winner = TeamName | 'draw';

/** Who an event's unit number stands for. */
export interface LoggedUnit {
  team: TeamName | 'neutral';
  /** A barrel, a door, a mine or the like. */
  object?: true;
  relicId?: string;
  vesselId?: string;
  guildmasterId?: string;
  /** The number of the unit that summoned it. */
  summoner?: number;
  /** The wave that it came with, from 1. */
  wave?: number;
}

export interface LoggedGrid {
  id: string;
  width: number;
  height: number;
  /** `#` is a wall, and `.` is floor. */
  rows: string[];
}

/** Where and how a battle is fought. */
export interface Stage {
  clock: 'realtime' | 'tactics';
  /** Only in tactics. */
  grid?: LoggedGrid;
  ticksPerSecond: number;
  arena: { width: number; height: number };
}

export interface LogHeader extends Stage {
  engineVersion: number;
  winner: Winner;
  ticks: number;
  units: LoggedUnit[];
}

/** A battle's events as the sim holds them: whole numbers, with ids in a table of their own. */
export interface PackedLog {
  header: LogHeader;
  names: string[];
  words: Int32Array;
}

/** The event log that clients get. */
export interface EventLog extends LogHeader {
  events: BattleEvent[];
}

/** A unit as one side of a live battle sees it. */
export interface UnitView extends LoggedUnit {
  /** Its number in events and commands. `team` is the side that it now fights for. */
  unit: number;
  alive: boolean;
  x: number;
  y: number;
  size: number;
  health: number;
  maxHealth: number;
  resource: number;
  maxResource: number;
  pools: Record<string, { value: number; max: number }>;
  /** As in the event `status`. */
  flags: number;
  /** For a door. */
  open?: boolean;
  /** −1 ticks means no end. */
  effects: { effect: string; stacks: number; ticksLeft: number }[];
  /** Those that can be aimed, and only for one's own side. `usesLeft` is null if there is no limit. */
  abilities: { abilityId: string; costs: Record<string, number>; readyInTicks: number; usesLeft: number | null }[];
}

/** What one side of a live battle is sent. */
export type LiveEvent =
  | BattleEvent
  | { tick: number; type: 'conceal'; unit: number }
  | { tick: number; type: 'reveal'; unit: number; state: UnitView };
