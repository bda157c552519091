// A battle's events as schemas, made from the engine's own list of them.
import { z } from 'zod';
import { type EventLog, EVENTS, type FieldKind, type LiveEvent } from '#sim/events';

const FIELDS = { integer: z.int32(), decimal: z.number(), name: z.string(), boolean: z.boolean() };

const event = (type: string, fields: z.ZodRawShape) => z.object({ tick: z.int32(), type: z.literal(type), ...fields });

const logged = Object.entries<Record<string, FieldKind>>(EVENTS).map(([type, fields]) =>
  event(type, Object.fromEntries(Object.entries(fields).map(([name, kind]) => [name, FIELDS[kind]]))),
);

const loggedUnit = z
  .object({
    team: z.enum(['a', 'b', 'neutral']).meta({ id: 'Team' }),
    object: z.boolean().optional().describe('A barrel, a door, a mine or the like.'),
    relicId: z.string().optional(),
    vesselId: z.string().optional(),
    guildmasterId: z.string().optional(),
    summoner: z.int32().optional().describe('The number of the unit that summoned it.'),
    wave: z.int32().optional().describe('The wave that it came with, from 1.'),
  })
  .meta({ id: 'LoggedUnit' });

const stage = {
  clock: z.enum(['realtime', 'tactics']).meta({ id: 'BattleClock' }),
  grid: z
    .object({
      id: z.string(),
      width: z.int32(),
      height: z.int32(),
      rows: z.array(z.string()).describe('`#` is a wall, and `.` is floor.'),
    })
    .meta({ id: 'BattleGrid' })
    .optional()
    .describe('Only in tactics.'),
  ticksPerSecond: z.int32(),
  arena: z.object({ width: z.number(), height: z.number() }).meta({ id: 'BattleArena' }),
};

const liveUnit = loggedUnit
  .extend({
    unit: z.int32().describe('Its number in events and commands.'),
    alive: z.boolean(),
    x: z.number(),
    y: z.number(),
    size: z.number(),
    health: z.number(),
    maxHealth: z.number(),
    resource: z.number(),
    maxResource: z.number(),
    pools: z.record(z.string(), z.object({ value: z.number(), max: z.number() })),
    flags: z.int32().describe('As in the event `status`.'),
    open: z.boolean().optional().describe('For a door.'),
    effects: z.array(
      z.object({ effect: z.string(), stacks: z.int32(), ticksLeft: z.int32().describe('-1 for no end.') }),
    ),
    abilities: z
      .array(
        z.object({
          abilityId: z.string(),
          costs: z.record(z.string(), z.number()),
          readyInTicks: z.int32(),
          usesLeft: z.int32().nullable().describe('Null if there is no limit.'),
        }),
      )
      .describe("Those that can be aimed, and only for one's own side."),
  })
  .meta({ id: 'LiveUnit' });

export const liveView = z
  .looseObject({
    ...stage,
    round: z.int32().optional().describe('Only in tactics.'),
    units: z.array(liveUnit),
    surfaces: z.array(
      z.object({ x: z.int32(), y: z.int32(), layer: z.enum(['surface', 'cloud']), id: z.string(), magic: z.string() }),
    ),
  })
  .meta({ id: 'LiveView', description: 'Described in `docs/live-battles.md`.' });

export const battleEvent = z
  .discriminatedUnion('type', [
    event('conceal', { unit: z.int32() }),
    event('reveal', { unit: z.int32(), state: liveUnit }),
    ...logged,
  ])
  .meta({
    id: 'BattleEvent',
    description: 'Described in `docs/event-log.md`. Skip the types that you do not know.',
  }) as z.ZodType as z.ZodType<LiveEvent>;

export const eventLog = z
  .object({
    engineVersion: z.int32(),
    ...stage,
    winner: z.enum(['a', 'b', 'draw']),
    ticks: z.int32(),
    units: z.array(loggedUnit).describe("An event's unit number is a place in this list."),
    events: z.array(battleEvent),
  })
  .meta({ id: 'EventLog', description: 'Described in `docs/event-log.md`.' }) as z.ZodType as z.ZodType<EventLog>;
