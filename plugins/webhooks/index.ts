// Sends chosen events to a studio's URLs, and keeps them as a feed. A command pays only for one row an event.
import { definePlugin, matchesEvent } from '#server';
import { webhooksContract } from './contract.js';
import { requeue } from './deliveries.js';
import { expire, publish, record } from './events.js';
import { migrations } from './migrations.js';
import { operations } from './operations.js';
import { readOptions, type WebhookOptions } from './options.js';
import { eraseEvents, exportEvents } from './personal-data.js';
import { POLL_MS, Sender } from './sender.js';

const EXPIRE_EVERY_MS = 10_000;

/** Makes the plugin, for the `plugins` of `guildhall.config.ts`. */
export function webhooks(options: WebhookOptions) {
  const { endpoints, events, retentionDays, mistakes } = readOptions(options);
  const subscribersOf = (event: string) =>
    endpoints.filter(({ events }) => events.some((pattern) => matchesEvent(pattern, event))).map(({ name }) => name);

  return definePlugin(webhooksContract, {
    checkSettings: () => mistakes,
    migrations,
    observer: { events, handle: (command, event) => void record(command, event, subscribersOf(event.name)) },
    operations: operations(endpoints, retentionDays),
    chores: {
      publish: { everyMs: POLL_MS, run: publish },
      expire: { everyMs: EXPIRE_EVERY_MS, run: (server) => expire(server, retentionDays) },
      ...Object.fromEntries(endpoints.map((endpoint) => [`send to ${endpoint.name}`, new Sender(endpoint)])),
    },
    // Both may change many rows, and wait for a sender's locks, which no commit of a guild may do.
    tasks: { requeue, eraseEvents },
    exports: { webhookEvents: exportEvents },
    erase: (guild) => guild.enqueue('eraseEvents', guild.id),
  });
}
