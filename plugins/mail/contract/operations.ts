import { done, goods, guildView, operation, pageSize, rewardView, timestamp, z } from '#contract';

const id = z.int().positive();

export const listMail = operation({
  name: 'mail.list',
  summary: 'List mail, newest first',
  method: 'GET',
  path: '/v1/mail',
  bootstrap: true,
  cost: 4,
  input: z.strictObject({ before: id.optional().describe('The `next` of the previous page.'), limit: pageSize }),
  output: z.object({
    mail: z.array(
      z.object({
        id: z.int(),
        subject: z.string(),
        body: z.string(),
        details: z
          .record(z.string(), z.unknown())
          .describe("For a season's reward `{season, rank}`, so that a client can word it."),
        attachments: goods,
        ...rewardView.omit({ rewards: true }).shape,
        read: z.boolean(),
        claimed: z.boolean(),
        sentAt: timestamp,
        expiresAt: timestamp.nullable(),
      }),
    ),
    next: z.int().nullable(),
  }),
});

export const markMailRead = operation({
  name: 'mail.markRead',
  summary: 'Mark a mail as read',
  method: 'POST',
  path: '/v1/mail/:id/read',
  input: z.strictObject({ id }),
  output: done,
  problems: ['not_found'],
});

export const claimMail = operation({
  name: 'mail.claim',
  summary: "Take a mail's attachments",
  method: 'POST',
  path: '/v1/mail/:id/claim',
  input: z.strictObject({ id }),
  output: z.object({ rewards: goods, choiceId: z.uuid().nullable(), guild: guildView }),
  problems: ['not_found', 'already_claimed', 'no_room'],
});
