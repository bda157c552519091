import { text, z } from '#contract';
import { type GuildFlow, Problem, type RawRoute } from '#server';
import { type PurchasesContract, purchasesContract } from '../contract/index.js';
import { claimFor, namedGuild, redeem } from '../redeem.js';
import type { State } from '../state.js';
import { appleEnv } from './apple.js';
import { requireStore } from './store.js';

export async function redeemApple(guild: GuildFlow<PurchasesContract, State>, input: { signedTransaction: string }) {
  return redeem(guild, await requireStore(guild, appleEnv).verify(input.signedTransaction, guild.now));
}

const notificationBody = z.object({ signedPayload: text(1, 100_000) });

function signedPayloadIn(body: Buffer): string {
  try {
    return notificationBody.parse(JSON.parse(body.toString())).signedPayload;
  } catch {
    throw new Problem('invalid_input', 'The body must be {"signedPayload": "…"}, as in a notification of version 2.');
  }
}

export const appleNotifications: RawRoute<PurchasesContract> = {
  method: 'POST',
  path: '/v1/purchases/apple/notifications',
  summary: "Take one of the App Store's server notifications",
  async handle(server, { body }) {
    const notification = await requireStore(server, appleEnv).readNotification(signedPayloadIn(body), server.now);
    if (!notification) return { body: {} };
    const { isPurchase, verified, notice } = notification;
    if (notice) await server.call(purchasesContract.messages.report, verified.receipt.id, notice, { repeatable: true });
    // So a player is paid even if the app never gets to send the purchase.
    const buyerId = isPurchase && !verified.isForTesters && (await namedGuild(server, verified));
    if (buyerId) await claimFor(server, buyerId, verified);
    return { body: {} };
  },
};
