import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { bearer, CORS_HEADERS, sendProblem } from '#platform';
import type { Operation } from '#protocol';
import type { Game } from '#server';
import type { Player } from '../auth/tokens.js';
import type { Dispatcher } from '../dispatcher.js';
import { isBoundedRead, replyCost, requestCost } from '../limits/cost.js';
import { Pacer } from '../pacer.js';
import { adminRoute } from './admin-routes.js';
import { jsonBody } from './json-body.js';
import { rawRoute } from './raw-routes.js';
import { inputReader, keyOf, withClientVersion } from './request.js';
import { declaredBytes, takeAnonymousTurn, takeTurn } from './throttling.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Unset on a public operation's route. */
    player: Player | undefined;
  }
}

type Output = Record<string, unknown>;

const HEADERS = { ...CORS_HEADERS, 'cache-control': 'no-store' };
const PREFLIGHT = {
  ...HEADERS,
  'access-control-allow-methods': 'GET, POST, PUT, DELETE',
  'access-control-allow-headers': 'authorization, *',
  'access-control-max-age': '86400',
};

/**
 * Refusing takes time too, and a flood's refusals could take all of it. Those past this many in a turn of the event loop
 * wait, which holds back the next requests of their connections.
 */
const refusals = new Pacer(512);
/** Waiting does not hold back a client that pipelines its requests, so they could fill the memory. */
const MOST_WAITING_REFUSALS = 10_000;

let reading: Promise<unknown> | undefined;

/**
 * Resolves when this turn of the event loop has read all its requests. They then pass through each stage together, which
 * keeps the CPU's caches warm, and lets the dispatcher see how many wait.
 */
const allRead = () => (reading ??= setImmediate().then(() => (reading = undefined)));

function route(operation: Operation, dispatcher: Dispatcher): RouteOptions {
  const { method, path, status = 200, etag, verbatim } = operation;
  const { tokens, limits } = dispatcher;
  const readInput = inputReader(operation);
  const isRead = isBoundedRead(operation);
  const rate = operation.public ? limits.addresses : limits.guilds;
  const callerOf = ({ player, raw }: FastifyRequest) => player?.guildId ?? limits.addressOf(raw);

  return {
    method,
    url: path,
    config: { operation },
    // Before the body is read, so that a stranger cannot make the server take it in.
    async onRequest(request, reply) {
      reply.headers(HEADERS);
      try {
        if (!operation.public) request.player = withClientVersion(tokens.player(bearer(request)), request);
      } catch (error) {
        await takeAnonymousTurn(limits, request);
        throw error;
      }
      const refusal = dispatcher.shed(request.player);
      if (refusal) {
        if (refusals.waiting < MOST_WAITING_REFUSALS) await refusals.enter();
        return sendProblem(refusal, request, reply);
      }
      return takeTurn(limits, callerOf(request), requestCost(operation, declaredBytes(request)), isRead);
    },
    async handler(request, reply) {
      const caller = callerOf(request);
      try {
        const chunked = request.headers['transfer-encoding'] && (request.body as Buffer | undefined);
        if (chunked) await takeTurn(limits, caller, requestCost({ verbatim, cost: 0 }, chunked.length));
        await allRead();
        await rate.take(caller);
        const key = keyOf(request);
        const output = (await dispatcher.run(operation, readInput(request), request.player, key)) as Output;
        if (operation.immutable) reply.header('cache-control', 'private, max-age=31536000, immutable');
        if (etag) reply.header('etag', `"${output[etag] as number}"`);
        const text = verbatim?.output ? (output[verbatim.output] as string) : JSON.stringify(output);
        const body = jsonBody(reply.code(status), text);
        limits.throttle.spend(caller, replyCost(operation, text, body !== text));
        return body;
      } finally {
        if (isRead) limits.throttle.endRead(caller);
      }
    },
  };
}

export function mountRoutes(server: FastifyInstance, dispatcher: Dispatcher, game: Game): void {
  server.register(async (scope) => {
    scope.decorateRequest('player', undefined);
    // Every body is JSON, whatever its header says: `curl -d` calls it a form.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
    scope.setErrorHandler(sendProblem);
    scope.options('/v1/*', (_, reply) => reply.code(204).headers(PREFLIGHT).send());
    for (const operation of game.operations) scope.route(route(operation, dispatcher));
    for (const operation of game.adminOperations) scope.route(adminRoute(operation, dispatcher));
    for (const definition of game.routes) scope.route(rawRoute(definition, dispatcher));
  });
}
