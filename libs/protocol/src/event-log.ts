// A battle's events as schemas, made from the engine's own list of them.
import { z } from 'zod';
import { type EventLog, EVENTS, type FieldKind, type LiveEvent } from '#sim/events';

const FIELDS = { integer: z.int32(), decimal: z.number(), name: z.string(), boolean: z.boolean() };

const event = (type: string, fields: z.ZodRawShape) => z.object({ tick: z.int32(), type: z.literal(type), ...fields });

const logged = Object.entries<Record<string, FieldKind>>(EVENTS).map(([type, fields]) =>
  event(type, Object.fromEntries(Object.entries(fields).map(([name, kind]) => [name, FIELDS[kind]]))),
);

export const battleEvent = z
  .discriminatedUnion('type', [
    event('conceal', { unit: z.int32() }),
    event('reveal', { unit: z.int32(), state: z.looseObject({}).describe("The unit's state, as a view gives it.") }),
    ...logged,
  ])
  .meta({
    id: 'BattleEvent',
    description: 'Described in `docs/event-log.md`. Skip the types that you do not know.',
  }) as z.ZodType as z.ZodType<LiveEvent>;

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

export const eventLog = z
  .object({
    engineVersion: z.int32(),
    clock: z.enum(['realtime', 'tactics']).meta({ id: 'BattleClock' }),
    grid: z
      .object({
        id: z.string(),
        width: z.int32(),
        height: z.int32(),
        rows: z.array(z.string()).describe('`#` is a wall, and `.` is floor.'),
      })
      .optional()
      .describe('Only in tactics.'),
    ticksPerSecond: z.int32(),
    arena: z.object({ width: z.number(), height: z.number() }),
    winner: z.enum(['a', 'b', 'draw']),
    ticks: z.int32(),
    units: z.array(loggedUnit).describe("An event's unit number is a place in this list."),
    events: z.array(battleEvent),
  })
  .meta({ id: 'EventLog', description: 'Described in `docs/event-log.md`.' }) as z.ZodType as z.ZodType<EventLog>;
