// The frames of `/v1/ws`.
import { z } from 'zod';
import { idempotencyKey, text } from './values.js';
import type { BattleView } from './views.js';

export const SOCKET_PATH = '/v1/ws';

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
});

export interface Pushes {
  'battle.settled': BattleView;
  /** Sockets of that session close after this. */
  'session.ended': { sessionId: string };
  /** Pushes were missed and cannot be repeated: read the guild again. */
  reload: Record<string, never>;
}

export type Push = { [Event in keyof Pushes]: { event: Event; data: Pushes[Event] } }[keyof Pushes];

export const CLOSE_CODES = { goingAway: 1001, unauthenticated: 4401, tooSlow: 4408 } as const;
