// Raw routes and ways of signing in belong to no actor. They still run in meta, so that no gateway runs a plugin's code.
import { z } from 'zod';
import { type ActorKind, type Handler, statelessKind } from '#actors';
import { DEVICE, EMAIL, type RouteCall, routeOp, STATELESS } from '#platform';
import { text } from '#protocol';
import { paired, withDeadline } from './adapter.js';
import { outsideActors, ServerContext } from './contexts/server-context.js';
import type { Scope, Scopes } from './scope.js';
import { checked } from './state-slice.js';

/** A plugin's provider must be a plain word, so that it cannot pose as one of the kernel's or as an issuer's URL. */
const identity = z.object({
  provider: z
    .string()
    .regex(/^[a-z][\w-]{0,39}$/)
    .refine((name) => name !== DEVICE && name !== EMAIL, "is one of Guildhall's own"),
  subject: text(1, 255),
});

function handlersOf(scope: Scope): Handler<null, never>[] {
  const { contract, operations, routes = [] } = scope.plugin;
  const run = <Result>(work: (server: never) => Result) =>
    withDeadline(() => work(new ServerContext(scope, outsideActors(scope), true) as never));
  return [
    ...paired(contract.operations, operations)
      .filter(([, { style }]) => style === 'identity')
      .map(([{ name: op }, verify]) => ({
        op,
        flow: async (_: null, input: never) =>
          checked(
            identity,
            await run((server) => verify(server, input, undefined as never)),
            `The identity of "${op}"`,
          ),
      })),
    ...routes.map((route) => ({
      op: routeOp(route),
      flow: (_: null, request: RouteCall) =>
        run((server) => route.handle(server, { ...request, body: Buffer.from(request.body, 'base64') })),
    })),
  ];
}

/** Returns undefined for a game without such handlers. */
export function actorlessKind({ all }: Scopes): ActorKind<null> | undefined {
  const handlers = all.flatMap(handlersOf);
  return handlers.length > 0 ? statelessKind(STATELESS, handlers) : undefined;
}
