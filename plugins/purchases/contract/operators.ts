import { contentId, counter, listing, listOf, reason, text, uuid, z } from '#contract';
import { purchaseView, status } from './views.js';

export const operatorOperations = {
  search: {
    summary: 'List purchases, newest first',
    method: 'GET',
    path: '/v1/admin/purchases',
    role: 'viewer',
    input: z.strictObject({
      guildId: uuid.optional(),
      orderId: text(1, 128).optional().describe("Apple's transaction id, or Google's order id."),
      status: status.optional(),
      ...listing(counter),
    }),
    output: listOf(z.object({ guildId: z.uuid(), ...purchaseView.shape })),
  },
  deliver: {
    summary: 'Pay a held purchase as a product of the live release',
    method: 'POST',
    path: '/v1/admin/purchases/deliveries',
    role: 'support',
    input: z.strictObject({ guildId: uuid, purchaseId: text(1, 64), productId: contentId, reason }),
    output: purchaseView,
    problems: ['not_found', 'already_there'],
  },
  setTester: {
    summary: "Say whether a guild is paid for the stores' test purchases",
    method: 'PUT',
    path: '/v1/admin/purchases/testers/:guildId',
    role: 'support',
    input: z.strictObject({ guildId: uuid, isTester: z.boolean(), reason }),
    output: z.object({ isTester: z.boolean() }),
    problems: ['not_found'],
  },
} as const;
