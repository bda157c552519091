// Reads of a channel's messages. Every read for a player goes through `visibleTo`.
import { batched, paged, Prisma, Problem } from '#server';
import { blockedBy, requireAccess } from './access.js';
import { type Channel, channelFor, idFor } from './channel-id.js';
import type { ChannelMessage } from './contract/index.js';
import type { Server } from './state.js';

const { sql } = Prisma;

export type Row = Omit<ChannelMessage, 'at'> & { withheld: boolean; at: Date };

export const COLUMNS = sql`m.channel AS "channelId", m.number, m.guild_id AS "guildId", m.name, m.text,
  m.battle_id AS "battleId", m.withheld, m.at`;

/** A condition on the message `m`. */
export const visibleTo = (guildId: string, blocked: readonly string[]): Prisma.Sql =>
  sql`(m.guild_id <> ALL (${blocked}::uuid[]) AND (NOT m.withheld OR m.guild_id = ${guildId}::uuid))`;

/** It leaves out `withheld`, which no player may learn. */
export function messageOf(row: Row, channelId = row.channelId): ChannelMessage {
  const { number, guildId, name, text, battleId, at } = row;
  return { channelId, number, guildId, name, text, battleId, at: at.toISOString() };
}

export async function lengthOf({ database }: Server, channelId: string): Promise<number> {
  const [row] = await batched(database)<{ length: number }[]>`SELECT length FROM chat_channels WHERE id = ${channelId}`;
  return row?.length ?? 0;
}

export const channelsWrittenBy = ({ database }: Server, guildId: string) =>
  database.query<{ id: string }[]>`SELECT DISTINCT channel AS id FROM chat WHERE guild_id = ${guildId}::uuid`;

interface Page {
  readonly before?: number | undefined;
  readonly limit: number;
}

/** Newest first. */
export async function readPage({ database }: Server, channel: Channel, { before, limit }: Page, filter = sql`true`) {
  const rows = await database.query<Row[]>`
    SELECT ${COLUMNS} FROM chat m
    WHERE m.channel = ${channel.id} AND m.number < ${before ?? 2 ** 31}::bigint AND ${filter}
    ORDER BY m.number DESC LIMIT ${limit + 1}`;
  return paged(rows, limit, ({ number }) => number);
}

/** A page as this guild may see it. */
export async function pageFor(server: Server, guildId: string, channel: Channel, page: Page) {
  const [blocked] = await Promise.all([blockedBy(server, guildId), requireAccess(server, guildId, channel)]);
  const [rows, next] = await readPage(server, channel, page, visibleTo(guildId, blocked));
  return { messages: rows.map((row) => messageOf(row, idFor(guildId, channel))), next };
}

/** It ignores the guild's blocks, since players often block first and report afterwards. */
export async function contextOf(
  server: Server,
  input: { guildId: string; channelId: string; number: number; before: number; after: number },
) {
  const { guildId, number } = input;
  const channel = channelFor(guildId, input.channelId);
  await requireAccess(server, guildId, channel);
  const messages = sql`SELECT ${COLUMNS} FROM chat m WHERE m.channel = ${channel.id} AND ${visibleTo(guildId, [])}`;
  const rows = await server.database.query<Row[]>`
    (${messages} AND m.number < ${number} ORDER BY m.number DESC LIMIT ${input.before}) UNION ALL
    (${messages} AND m.number >= ${number} ORDER BY m.number LIMIT ${input.after + 1}) ORDER BY number`;
  const around = rows.map((row) => messageOf(row));
  const message = around.find((other) => other.number === number);
  if (!message) throw new Problem('not_found', `The channel has no message ${number}.`);
  return { message, around };
}
