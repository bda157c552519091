import { z } from 'zod';
import { operation } from '../operation.js';
import { timestamp, uuid } from '../values.js';
import { listing, listOf, optionalReason } from './values.js';

const messageId = z.string().regex(/^\d{1,18}$/, "must be a parked message's id");

const op = z.string().regex(/^[$\w.:-]{1,200}$/);

export const listParked = operation({
  name: 'admin.messages.parked',
  summary: 'List the messages, timers and events whose rule kept failing',
  description: 'Each keeps its goods until it is sent again and succeeds.',
  method: 'GET',
  path: '/v1/admin/queues/parked',
  role: 'viewer',
  input: z.strictObject({ op: op.optional(), ...listing(messageId) }),
  output: listOf(
    z.object({
      id: z.string(),
      senderKind: z.string(),
      senderId: uuid,
      receiverKind: z.string(),
      receiverId: uuid,
      op: z.string(),
      input: z.string().describe('The beginning of its JSON.'),
      goods: z.record(z.string(), z.int()),
      error: z.string(),
      tries: z.int(),
      parkedAt: timestamp,
    }),
  ),
});

export const countParked = operation({
  name: 'admin.messages.parkedByOp',
  summary: 'Count the parked messages of each op, the commonest first',
  method: 'GET',
  path: '/v1/admin/queues/parked/ops',
  role: 'viewer',
  input: z.strictObject({}),
  output: z.object({ ops: z.array(z.object({ op: z.string(), count: z.int() })) }),
});

export const retryParked = operation({
  name: 'admin.messages.retry',
  summary: 'Send a parked message again',
  description: 'If its rule still fails, it is parked again.',
  method: 'POST',
  path: '/v1/admin/queues/parked/:id/retry',
  role: 'support',
  input: z.strictObject({ id: messageId, reason: optionalReason }),
  output: z.object({}),
  problems: ['not_found'],
});

export const retryAllParked = operation({
  name: 'admin.messages.retryAll',
  summary: 'Send all parked messages again, or all of one op',
  method: 'POST',
  path: '/v1/admin/queues/parked/retry',
  role: 'support',
  input: z.strictObject({
    op: op.optional(),
    reason: optionalReason,
  }),
  output: z.object({ messages: z.int() }),
});
