import { z } from 'zod';
import { battleEvent, liveView } from './event-log.js';
import { contentId, timestamp } from './values.js';

const unit = z.int32().min(0).describe("A unit's number, as in the view and the events.");
const place = z.number().min(-10_000).max(10_000);
const aim = { abilityId: contentId, target: unit.optional(), x: place.optional(), y: place.optional() };
const order = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.strictObject({ type: z.literal(type), ...fields });

export const liveCommand = z
  .discriminatedUnion('type', [
    order('move', { unit, x: place, y: place }),
    order('attack', { unit, target: unit }),
    order('door', { unit, target: unit }),
    order('ability', { unit, ...aim }),
    order('spell', aim),
    order('end_turn', {}),
    order('auto_turn', {}),
    order('surrender', {}),
  ])
  .meta({ id: 'LiveCommand' });

export const liveUpdate = z
  .object({
    id: z.uuid(),
    now: z.int().describe("The server's tick."),
    turn: z.int().describe('Rises with each command, and each turn of the AI.'),
    activeSide: z.enum(['a', 'b']).nullable().describe('Null in real time, and at the end.'),
    deadline: timestamp.nullable().describe("When the active side's turn runs out."),
    winner: z.enum(['a', 'b', 'draw']).nullable(),
    from: z.int().describe('The cursor at which `events` begin.'),
    cursor: z.int().describe('The cursor after them.'),
    events: z.array(battleEvent),
  })
  .meta({ id: 'LiveUpdate' });

export const liveState = liveUpdate
  .extend({
    side: z.enum(['a', 'b']).describe("The caller's."),
    view: liveView,
  })
  .meta({ id: 'LiveState' });

export type LiveUpdate = z.infer<typeof liveUpdate>;
