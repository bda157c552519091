import { defineContract, goods, rewardTables, text, timestamp, z } from '#contract';
import * as forPlayers from './operations.js';
import * as forOperators from './operators.js';

export const mailContract = defineContract({
  name: 'mail',
  operations: { ...forPlayers, ...forOperators },
  messages: {
    /** How another plugin sends a guild mail. The attachments enter the game, and tables are rolled, when it is claimed. */
    send: {
      to: 'guild',
      input: z.object({
        subject: text(1, 200),
        body: text(0, 10_000).default(''),
        details: z.record(z.string(), z.unknown()).default({}),
        attachments: z.record(z.string(), z.int().min(0)).default({}),
        ...rewardTables,
        expiresAt: timestamp.optional(),
        /** For what was earned under an earlier release, whose goods and tables the live one may lack. */
        allowRetired: z.boolean().default(false),
      }),
    },
  },
  events: {
    claimed: z
      .object({
        id: z.int(),
        rewards: goods,
        choiceId: z.uuid().optional().describe('The choice that it brought.'),
        reference: z.string().optional().describe("That of the mail's `details`, by which its sender knows it."),
      })
      .describe("The guild has taken a mail's attachments."),
  },
  pushes: { received: z.object({}) },
});
