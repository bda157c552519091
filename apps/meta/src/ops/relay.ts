import type { Call, Router } from '#actors';
import { GUILD } from '#platform';
import { LIMITS, Problem } from '#protocol';
import { adminOperations } from '#protocol/admin';
import type { Database } from '#store';
import { answer, type Handler } from './desk.js';

/** Passes an operator's call on to a guild's actor. */
export function toGuild<Reply>(
  router: Router,
  id: string,
  { op, input, by, idempotencyKey }: Call,
  repeatable = false,
) {
  // Longer than any key of the player's own, so that the two never meet.
  const key = idempotencyKey?.padStart(LIMITS.idempotencyKeyLength + 1);
  return router.call<Reply>({ kind: GUILD, id, op, input, by, idempotencyKey: key }, repeatable);
}

/** One for each operation that names a guild, and that the guild's actor answers. */
export const relays = (router: Router, database: Database, answered: readonly { op: string }[]): Handler[] =>
  adminOperations
    .filter(({ name, input }) => 'guildId' in input.shape && answered.some(({ op }) => op === name))
    .map(({ name, method }) =>
      answer(name, async ({ guildId: id }: { guildId: string }, { call }) => {
        if (!(await database.guild.count({ where: { id } })))
          throw new Problem('not_found', `There is no guild ${id}.`);
        return toGuild(router, id, call, method === 'GET');
      }),
    );
