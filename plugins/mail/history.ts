// All the mail that a guild was sent, expired or not: its own, and that to everyone since it was founded.
import { z } from '#contract';
import { pagedSection, type StoredData } from '#server';
import type { mailContract } from './contract/index.js';
import type { Reader } from './inbox.js';

/** Each part is read along its own stretch of the index. */
async function mailOf(
  { database, id, foundedAt }: Reader,
  order: 'asc' | 'desc',
  beyond: number | undefined,
  take: number,
) {
  const parts = [{ guildId: id }, { guildId: null, sentAt: { gte: new Date(foundedAt) } }].map((whose) =>
    database.mail.findMany({
      where: { ...whose, id: order === 'asc' ? { gt: beyond } : { lt: beyond } },
      orderBy: { id: order },
      take,
    }),
  );
  return (await Promise.all(parts))
    .flat()
    .map(({ guildId, ...mail }) => ({ ...mail, id: Number(mail.id), toEveryone: guildId === null }))
    .sort((a, b) => (order === 'asc' ? a.id - b.id : b.id - a.id))
    .slice(0, take);
}

export const exportedMail = pagedSection(
  z.int(),
  (guild: Reader, after, take) => mailOf(guild, 'asc', after, take),
  ({ id }) => id,
);

export const timeline: StoredData<typeof mailContract, object>['timeline'] = {
  mail: pagedSection(
    z.int(),
    async (guild: Reader, before, take) => {
      const mail = await mailOf(guild, 'desc', before, take);
      const marks = await guild.database.mailMark.findMany({
        where: { guildId: guild.id, mailId: { in: mail.map(({ id }) => id) } },
      });
      return mail.map(({ id, sentAt, expiresAt, subject, attachments, toEveryone }) => {
        const mark = marks.find(({ mailId }) => Number(mailId) === id);
        const state = mark?.claimed ? 'claimed' : mark ? 'read' : 'unread';
        const details = { state, attachments, expiresAt: expiresAt?.toISOString() };
        return { id, at: sentAt, title: toEveryone ? 'Got mail, as did everyone' : 'Got mail', note: subject, details };
      });
    },
    ({ id }) => id,
  ),
};
