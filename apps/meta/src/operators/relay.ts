import type { Address, Call, Router } from '#actors';
import { batched, GUILD } from '#platform';
import { type Operation, Problem } from '#protocol';
import type { Database } from '#store';
import { internalKey } from '../guild/relay.js';
import type { Handler, OperatorReader } from './context.js';

/** Passes an operator's call on to another actor. */
export function passOn<Reply>(
  router: Router,
  to: Address,
  { op, input, by, idempotencyKey }: Call,
  repeatable = false,
) {
  return router.call<Reply>({ ...to, op, input, by, idempotencyKey: internalKey(idempotencyKey) }, repeatable);
}

/** The handler of an operation that another actor answers. */
export function relay(
  router: Router,
  { name: op, method }: Operation,
  find: (input: never) => Address | Promise<Address>,
): Handler {
  const pass = async ({ call }: OperatorReader, input: never) =>
    passOn(router, await find(input), call, method === 'GET');
  return method === 'GET' ? { op, query: pass } : { op, flow: pass };
}

/** One for each of these operations that names a guild, and that the guild's actor answers. */
export const guildRelays = (
  router: Router,
  database: Database,
  operations: readonly Operation[],
  answered: readonly { op: string }[],
): Handler[] =>
  operations
    .filter(({ name, input }) => 'guildId' in input.shape && answered.some(({ op }) => op === name))
    .map((operation) =>
      relay(router, operation, async ({ guildId: id }: { guildId: string }) => {
        const found = await batched(database)<object[]>`SELECT FROM guilds WHERE id = ${id}::uuid`;
        if (found.length === 0) throw new Problem('not_found', `There is no guild ${id}.`);
        return { kind: GUILD, id };
      }),
    );
