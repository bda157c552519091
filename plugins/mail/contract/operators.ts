import { deadline, operation, positiveAmounts, reason, rewardTables, text, uuid, visibleText, z } from '#contract';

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
