import { expect, vi } from 'vitest';

/** Without a guild, to all. Gives the mail's id. */
export async function sendMail(deployment, guildId, attachments, expiresAt?) {
  const data = { guildId, subject: 'A gift', body: '', details: {}, attachments, expiresAt };
  return Number((await deployment.query((database) => database.mail.create({ data }))).id);
}

export async function give(deployment, player, goods) {
  expect((await player.post(`/v1/mail/${await sendMail(deployment, player.guildId, goods)}/claim`)).status).toBe(200);
}

/** Resolves when no message between actors is on its way. A timer is none until it is due. */
export const delivered = (deployment) =>
  vi.waitUntil(
    () =>
      deployment.query(async (database) => !(await database.message.count({ where: { dueAt: { lte: new Date() } } }))),
    { timeout: 30_000, interval: 10 },
  );

/** How often each status or problem code occurs. */
export function tally(responses) {
  const counts = {};
  for (const { status, body } of responses) counts[body.code ?? status] = (counts[body.code ?? status] ?? 0) + 1;
  return counts;
}

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
