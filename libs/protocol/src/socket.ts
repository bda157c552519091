// The frames of `/v1/ws`.
import { z } from 'zod';
import { clientVersion, idempotencyKey, text } from './values.js';
import { SUBSCRIBE_OP, UNSUBSCRIBE_OP, WATCH_OP } from './wire.js';

/** The gateway asks a guild's actor whether it may hear a topic. */
export const ADMIT_SUBSCRIBER = 'topics.$admit';
/** On a topic of the push bus, it tells the gateways to end the subscriptions of the guilds in its data. */
export const DROP_SUBSCRIBERS = 'topics.$drop';

/** Ops of the socket itself, which no operation may take. */
export const RESERVED_OPS = ['auth', WATCH_OP, SUBSCRIBE_OP, UNSUBSCRIBE_OP];

export const requestId = z.union([z.number(), z.string().max(128)]);

export const socketRequest = z.strictObject({
  id: requestId,
  op: text(1, 64),
  data: z.record(z.string(), z.unknown()).nullish(),
  idempotencyKey: idempotencyKey.optional(),
});

export const socketAuth = z.strictObject({
  accessToken: text(1, 2048),
  /** The last push that the client saw, on an earlier socket. */
  lastSeq: z.int().min(0).optional(),
  clientVersion: clientVersion.optional(),
});

export const socketTopic = z.strictObject({ topic: text(1, 200) });

export const CLOSE_CODES = { goingAway: 1001, unauthenticated: 4401, tooSlow: 4408 } as const;
