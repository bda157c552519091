import { defineContract, listing, listOf, optionalReason, text, timestamp, z } from '#contract';

const endpoint = text(1, 255).describe("An endpoint's name.");
const serial = z.string().regex(/^\d{1,18}$/, 'must be the id of a failure');

const event = z.object({
  id: z.uuid().describe('The same as its `webhook-id`.'),
  type: z.string(),
  timestamp: timestamp.describe('When it happened.'),
  actor: z.object({ kind: z.string(), id: z.string() }).describe('The guild or shared actor that emitted it.'),
  data: z.unknown().describe('Null once the guild that it is about has been deleted.'),
  facts: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("The guild's arms of experiments, under `arms`, if it has any."),
});

export type WebhookEvent = z.output<typeof event>;

export const webhooksContract = defineContract({
  name: 'webhooks',
  operations: {
    readFeed: {
      summary: 'Read the event feed',
      description: 'Following `next` gives each event exactly once. Store it even when the page is empty.',
      method: 'GET',
      path: '/v1/admin/events',
      role: 'viewer',
      input: z.strictObject({
        cursor: z
          .string()
          .regex(/^\d{1,15}(-[0-9a-f]{8})?$/, 'must be the `next` of a page')
          .optional()
          .describe('The `next` of the previous page. Without it, the feed begins at the oldest event that is kept.'),
        limit: z.int().min(1).max(1000).default(100),
      }),
      output: z.object({ items: z.array(event), next: z.string(), hasMore: z.boolean() }),
      problems: ['cursor_expired', 'cursor_unknown'],
    },
    listEndpoints: {
      summary: 'List the endpoints of webhooks, with what waits for each',
      method: 'GET',
      path: '/v1/admin/webhooks/endpoints',
      role: 'viewer',
      input: z.strictObject({}),
      output: z.object({
        endpoints: z.array(
          z.object({
            name: z.string(),
            origin: z.string().nullable().describe('Its URL without the path. Null if it has left the config.'),
            events: z.array(z.string()),
            disabled: z.boolean().describe('It has answered 410, and gets nothing until something is sent again.'),
            queued: z.int().describe('Deliveries that have not failed.'),
            retrying: z.int(),
            failed: z.int().describe('Deliveries that have used up their tries.'),
          }),
        ),
        retentionDays: z.int(),
      }),
    },
    listFailures: {
      summary: 'List the deliveries whose last try failed, newest first',
      method: 'GET',
      path: '/v1/admin/webhooks/failures',
      role: 'viewer',
      input: z.strictObject({ endpoint: endpoint.optional(), ...listing(serial) }),
      output: listOf(
        z.object({
          id: z.string(),
          endpoint: z.string(),
          eventId: z.uuid(),
          type: z.string(),
          actorKind: z.string(),
          actorId: z.string(),
          status: z.int().nullable().describe('The HTTP status. Null if no answer came.'),
          error: z.string(),
          tries: z.int(),
          lastTryAt: timestamp,
          nextTryAt: timestamp.nullable().describe('Null if it has used up its tries.'),
        }),
      ),
    },
    retry: {
      summary: 'Send a failed delivery again, with all of its tries',
      method: 'POST',
      path: '/v1/admin/webhooks/failures/:id/retry',
      role: 'support',
      input: z.strictObject({ id: serial, reason: optionalReason }),
      output: z.object({}),
      problems: ['not_found'],
    },
    retryAll: {
      summary: 'Send all failed deliveries again, or those of one endpoint',
      method: 'POST',
      path: '/v1/admin/webhooks/failures/retry',
      role: 'support',
      input: z.strictObject({ endpoint: endpoint.optional(), reason: optionalReason }),
      output: z.object({ deliveries: z.int() }),
      problems: ['not_found'],
    },
    sendTest: {
      summary: 'Send an endpoint the event `webhooks.test`',
      method: 'POST',
      path: '/v1/admin/webhooks/tests',
      role: 'support',
      input: z.strictObject({ endpoint, reason: optionalReason }),
      output: z.object({ eventId: z.uuid() }),
      problems: ['not_found'],
    },
  },
  problems: {
    cursor_expired: [410, 'Events after this cursor are no longer kept'],
    cursor_unknown: [409, 'The cursor is not of this feed'],
  },
});

export type WebhooksContract = typeof webhooksContract;
