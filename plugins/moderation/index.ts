// Reports by players, and the queue in which operators work through them.
import { z } from '#contract';
import { defineActor, definePlugin, eraseReceipts, pagedSection } from '#server';
import { cases } from './cases.js';
import { moderationContract } from './contract/index.js';
import { reports } from './reports.js';
import { QUEUE_ID, state } from './state.js';
import { eraseGuild, migrations } from './tables.js';

const queue = defineActor(moderationContract, {
  kind: 'moderation-queue',
  state,
  idOf: () => QUEUE_ID,
  operations: { ...reports, ...cases },
  messages: {
    forget(actor) {
      const guildId = actor.senderId;
      actor.write(eraseGuild({ guildId }), eraseReceipts({ guildId }));
    },
  },
});

export const moderation = definePlugin(moderationContract, {
  migrations,
  actors: [queue],
  bots: () => import('./bots.js'),
  // Every role reads a timeline, so it holds neither the text nor who reported it.
  timeline: {
    reports: pagedSection(
      z.int32(),
      async ({ database, id }, before = 2 ** 31, take) => {
        const cases = await database.query<{ id: number; kind: string; category: string; status: string; at: Date }[]>`
          SELECT id, kind, category, status, opened_at AS at FROM moderation_cases
          WHERE accused_id = ${id}::uuid AND id < ${before}::bigint ORDER BY id DESC LIMIT ${take}`;
        return cases.map(({ id: caseId, kind, category, status, at }) => ({
          at,
          title: kind === 'message' ? 'Was reported for a message' : 'Was reported',
          details: { caseId, category, status },
        }));
      },
      ({ details }) => details.caseId,
    ),
  },
  exports: {
    reports: pagedSection(
      z.int32(),
      ({ database, id }, after = 0, take) => database.query<{ caseId: number }[]>`
        SELECT case_id AS "caseId", c.kind, c.accused_id AS "accusedId", r.category, comment, at
        FROM moderation_reports r JOIN moderation_cases c ON c.id = case_id
        WHERE guild_id = ${id}::uuid AND case_id > ${after} ORDER BY case_id LIMIT ${take}`,
      ({ caseId }) => caseId,
    ),
    // The copies of what the guild itself wrote. They do not say who made the report.
    moderationCopies: pagedSection(
      z.tuple([z.int32(), z.int32()]),
      ({ database, id }, [caseId, number]: [number, number] = [0, 0], take) => database.query<
        { caseId: number; number: number }[]
      >`
        SELECT * FROM (
          SELECT case_id AS "caseId", number, name, text, battle_id AS "battleId" FROM moderation_context
          WHERE guild_id = ${id}::uuid
          UNION ALL SELECT id, 0, name, text, NULL FROM moderation_cases WHERE (accused_id, kind) = (${id}::uuid, 'guild')
        ) copies WHERE ("caseId", number) > (${caseId}, ${number}) ORDER BY "caseId", number LIMIT ${take}`,
      ({ caseId, number }): [number, number] => [caseId, number],
    ),
  },
  erase: (guild) => guild.send(moderationContract.messages.forget, QUEUE_ID, {}),

  /** An open case stays, however old it is. */
  clearOld: ({ database }, before) => database.$executeRaw`
    WITH old AS (DELETE FROM moderation_cases WHERE status <> 'open' AND closed_at < ${before} RETURNING id),
      reports AS (DELETE FROM moderation_reports WHERE case_id IN (SELECT id FROM old))
    DELETE FROM moderation_context WHERE case_id IN (SELECT id FROM old)`,
});
