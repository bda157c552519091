import type { Router } from '#actors';
import { END_SESSION, GUILD, OPEN_SESSION, REFRESH_SESSION, type SessionGrant } from '#platform';
import { api, type InputOf, type Operation, type OutputOf } from '#protocol';
import type { Identities } from './identities.js';
import type { Tokens } from './tokens.js';

export type PublicHandler = (input: never, idempotencyKey: string | undefined) => Promise<unknown>;

const handle = <O extends Operation>(
  operation: O,
  handler: (input: InputOf<O>, idempotencyKey: string | undefined) => Promise<OutputOf<O>>,
): [Operation, PublicHandler] => [operation, handler];

/** The operations that need no access token. Each first works out whose guild is meant. */
export function signIn(router: Router, tokens: Tokens, identities: Identities): Map<Operation, PublicHandler> {
  return new Map([
    handle(api.signInDevice, async ({ deviceId }, idempotencyKey) => {
      const id = await identities.guildOf(deviceId);
      const call = { kind: GUILD, id, op: OPEN_SESSION, input: {}, idempotencyKey };
      return tokens.issue(id, await router.call<SessionGrant>(call, true));
    }),

    handle(api.refresh, async ({ refreshToken }, idempotencyKey) => {
      const { guildId: id, ...input } = tokens.claim(refreshToken);
      const call = { kind: GUILD, id, op: REFRESH_SESSION, input, idempotencyKey };
      return tokens.issue(id, await router.call<SessionGrant>(call));
    }),

    handle(api.signOut, async ({ refreshToken }, idempotencyKey) => {
      const { guildId: id, ...input } = tokens.claim(refreshToken);
      return router.call<Record<string, never>>({ kind: GUILD, id, op: END_SESSION, input, idempotencyKey }, true);
    }),
  ]);
}
