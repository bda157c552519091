// A case is one reported thing, and gathers every report of it. Only the queue's actor writes these tables.
import { writer } from '#server';
import type { CaseSummary, CaseView } from './contract/index.js';

export const migrations = [
  `CREATE TABLE moderation_cases (
     id int PRIMARY KEY, kind text NOT NULL, accused_id uuid NOT NULL, name text NOT NULL, text text NOT NULL,
     channel text, number int, category text NOT NULL, report_count int NOT NULL, opened_at timestamptz(3) NOT NULL,
     status text NOT NULL, closed_at timestamptz(3), closed_by text, reason text);
   CREATE INDEX moderation_cases_status ON moderation_cases (status, id);
   CREATE INDEX moderation_cases_accused ON moderation_cases (accused_id, id);
   CREATE TABLE moderation_reports (
     case_id int, guild_id uuid, category text NOT NULL, comment text NOT NULL, at timestamptz(3) NOT NULL,
     PRIMARY KEY (case_id, guild_id));
   CREATE INDEX moderation_reports_guild ON moderation_reports (guild_id, at);
   CREATE TABLE moderation_context (
     case_id int, number int, guild_id uuid NOT NULL, name text NOT NULL, text text NOT NULL, battle_id uuid,
     at timestamptz(3) NOT NULL, PRIMARY KEY (case_id, number));
   CREATE INDEX moderation_context_guild ON moderation_context (guild_id, case_id, number)`,
];

export type Subject = Pick<CaseSummary, 'kind' | 'accusedId' | 'name' | 'text' | 'channelId' | 'number'>;

export const insertCase = writer<Subject & { id: number; category: string; at: Date }>({
  columns: {
    id: 'int',
    kind: 'text',
    accusedId: 'uuid',
    name: 'text',
    text: 'text',
    channelId: 'text',
    number: 'int',
    category: 'text',
    at: 'timestamptz',
  },
  sql: (source) => `
    INSERT INTO moderation_cases (id, kind, accused_id, name, text, channel, number, category, report_count, opened_at, status)
    SELECT id, kind, "accusedId", name, text, "channelId", number, category, 1, at, 'open' FROM ${source}`,
});

export const insertContext = writer<CaseView['context'][number] & { caseId: number }>({
  columns: {
    caseId: 'int',
    number: 'int',
    guildId: 'uuid',
    name: 'text',
    text: 'text',
    battleId: 'uuid',
    at: 'timestamptz',
  },
  sql: (source) => `
    INSERT INTO moderation_context (case_id, number, guild_id, name, text, battle_id, at)
    SELECT "caseId", number, "guildId", name, text, "battleId", at FROM ${source}`,
});

/** The update does not see a case that the same commit inserts, which begins with a count of one. */
export const insertReport = writer<{ caseId: number; guildId: string; category: string; comment: string; at: Date }>({
  columns: { caseId: 'int', guildId: 'uuid', category: 'text', comment: 'text', at: 'timestamptz' },
  sql: (source) => [
    `INSERT INTO moderation_reports (case_id, guild_id, category, comment, at)
     SELECT "caseId", "guildId", category, comment, at FROM ${source}`,
    `UPDATE moderation_cases SET report_count = report_count + 1 WHERE id IN (SELECT "caseId" FROM ${source})`,
  ],
});

export const closeCase = writer<Pick<CaseSummary, 'id' | 'status' | 'closedAt' | 'closedBy' | 'reason'>>({
  columns: { id: 'int', status: 'text', closedAt: 'timestamptz', closedBy: 'text', reason: 'text' },
  sql: (source) => `
    UPDATE moderation_cases c SET status = r.status, closed_at = r."closedAt", closed_by = r."closedBy", reason = r.reason
    FROM ${source} r WHERE c.id = r.id`,
});

/**
 * Deletes the cases about the guild, since nobody is left to act against. Other cases stay, but lose its reports, its
 * messages, and its id in the name of a conversation.
 */
export const eraseGuild = writer<{ guildId: string }>({
  columns: { guildId: 'uuid' },
  sql: (source) => {
    const guilds = `ANY (ARRAY(SELECT "guildId" FROM ${source}))`;
    const cases = `ANY (ARRAY(SELECT id FROM moderation_cases WHERE accused_id = ${guilds}))`;
    return [
      `DELETE FROM moderation_cases WHERE accused_id = ${guilds}`,
      `DELETE FROM moderation_reports WHERE guild_id = ${guilds} OR case_id = ${cases}`,
      `DELETE FROM moderation_context WHERE guild_id = ${guilds} OR case_id = ${cases}`,
      `UPDATE moderation_cases SET channel = NULL WHERE channel LIKE 'direct:%' AND NOT accused_id = ${guilds}
         AND id = ANY (ARRAY(SELECT case_id FROM moderation_reports WHERE guild_id = ${guilds}))`,
    ];
  },
});
