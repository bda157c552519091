import {
  contentId,
  counter,
  deadline,
  listing,
  listOf,
  operation,
  positiveAmounts,
  reason,
  rewardTables,
  text,
  timestamp,
  uuid,
  visibleText,
  z,
} from '#contract';

const goods = positiveAmounts.describe('By asset: a currency, or a kind and an id, as in `relic:ID`.');

const letter = {
  subject: visibleText(1, 200),
  body: text(0, 10_000).default(''),
  attachments: goods.optional(),
  ...rewardTables,
  expiresAt: deadline.optional(),
  reason,
};

export const mailPlayer = operation({
  name: 'admin.players.mail',
  summary: 'Send a guild mail',
  method: 'POST',
  path: '/v1/admin/players/:guildId/mail',
  role: 'support',
  input: z.strictObject({ guildId: uuid, ...letter }),
  output: z.object({}),
  problems: ['not_found'],
});

export const mailEveryone = operation({
  name: 'admin.players.mailAll',
  summary: 'Send mail to every guild that exists now',
  method: 'POST',
  path: '/v1/admin/mail',
  role: 'admin',
  input: z.strictObject(letter),
  output: z.object({}),
  problems: ['not_found'],
});

export const mailSegment = operation({
  name: 'admin.players.mailSegment',
  summary: 'Send mail to the guilds of a segment',
  description:
    'Delivery begins within seconds, and looks at each guild once. One that exists now gets the mail if it meets the condition then.',
  method: 'POST',
  path: '/v1/admin/segments/:segmentId/mail',
  role: 'admin',
  status: 202,
  input: z.strictObject({ segmentId: contentId, ...letter }),
  output: z.object({}),
  problems: ['not_found'],
});

export const listMailings = operation({
  name: 'admin.players.listMailings',
  summary: 'List the mail that was sent to segments, newest first',
  method: 'GET',
  path: '/v1/admin/mailings',
  role: 'viewer',
  input: z.strictObject(listing(counter)),
  output: listOf(
    z.object({
      id: z.int(),
      segmentId: z.string(),
      subject: z.string(),
      attachments: z.record(z.string(), z.int()),
      operator: z.string(),
      sentAt: timestamp,
      recipients: z.int().describe('How many guilds have got it so far.'),
      progress: z.number().describe('About what share of all guilds has been looked at, from 0 to 1.'),
      finishedAt: timestamp.nullable(),
    }),
  ),
});
