import { z } from '#contract';
import { type GuildReader, inBatches, pagedSection, Prisma, type TaskContext } from '#server';
import type { WebhooksContract } from './contract.js';
import { EVENT_COLUMNS, type EventRow, toEvent } from './events.js';

export const exportEvents = pagedSection(
  z.int(),
  async ({ database, id }: GuildReader<WebhooksContract, object>, after = 0, limit) => {
    const rows = await database.query<EventRow[]>`
      SELECT ${EVENT_COLUMNS} FROM webhook_events e
      WHERE actor_id = ${id} AND actor_kind = 'guild' AND e.position > ${after} ORDER BY e.position LIMIT ${limit}`;
    return rows.map((row) => ({ position: row.position, ...toEvent(row) }));
  },
  ({ position }) => position,
);

/**
 * Blanks the data of a deleted guild's events, since any field of a studio's event may hold what the player wrote.
 * The events themselves stay, so that no reader misses one. The inbox comes first, because events move on from there.
 */
export async function eraseEvents({ database }: TaskContext<WebhooksContract>, guildId: string): Promise<void> {
  const isAboutGuild = Prisma.sql`(data NOT IN ('null', '{}') OR facts IS NOT NULL)
    AND (actor_id = ${guildId} AND actor_kind = 'guild' OR mentions IS NOT NULL AND mentions @> ARRAY[${guildId}::text])`;
  await database.$executeRaw`UPDATE webhook_inbox SET data = 'null', facts = NULL WHERE ${isAboutGuild}`;
  await inBatches(
    (limit) => database.$executeRaw`
    UPDATE webhook_events SET data = 'null', facts = NULL
    WHERE position = ANY (ARRAY(SELECT position FROM webhook_events WHERE ${isAboutGuild} LIMIT ${limit}))`,
  );
}
