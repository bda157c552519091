import { deepStrictEqual } from 'node:assert';
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Webhook } from 'standardwebhooks';
import { webhooksContract } from '#plugins';
import { atEnd } from '../../servers/deployments.js';
import { startStandIn } from '../../stand-ins/service.js';
import type { Feature, FeedEvent } from './feature.js';

const REFUSE_EVERY = 10;

/** The other features' checks compare the feed with what the bots did. This one compares the deliveries with the feed. */
export async function webhooks(): Promise<Feature> {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const verifier = new Webhook(secret);
  const counts = { deliveries: 0, 'refused at first': 0 };
  const delivered: FeedEvent[] = [];
  const badlySigned: string[] = [];
  const seenIds = new Set<string>();

  const { url, close } = await startStandIn(({ body, headers }) => {
    let event: FeedEvent;
    try {
      event = verifier.verify(body, headers as Record<string, string>) as FeedEvent;
    } catch {
      badlySigned.push(body);
      return [400];
    }
    if (!seenIds.has(event.id) && seenIds.add(event.id).size % REFUSE_EVERY === 0) {
      counts['refused at first']++;
      return [500];
    }
    counts.deliveries = delivered.push(event);
    return [204];
  });
  atEnd(close);

  return {
    promise: 'Each event reached the webhook, signed, and no other did',
    env: { CHAOS_WEBHOOK_URL: url, CHAOS_WEBHOOK_SECRET: secret },
    counts,

    async check({ operator, events }) {
      const [feed, ids] = [new Map(events.map((event) => [event.id, event])), new Set(delivered.map(({ id }) => id))];
      const missing = [...feed.keys()].filter((id) => !ids.has(id));
      const invented = delivered.filter((event) => !isDeepStrictEqual(event, feed.get(event.id)));
      // After a second failure, the next try would come five minutes later.
      if (missing.length > 0) await operator(webhooksContract.operations.retryAll, {});
      deepStrictEqual({ badlySigned, missing, invented }, { badlySigned: [], missing: [], invented: [] });
    },
  };
}
