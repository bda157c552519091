import type { FastifyRequest, RouteOptions } from 'fastify';
import { bearer } from '#platform';
import { LIMITS, type Operation } from '#protocol';
import { csvOf, type Page } from '../admin/csv.js';
import type { SignedIn } from '../admin/operators.js';
import type { Dispatcher } from '../dispatcher.js';
import { jsonBody } from './json-body.js';
import { inputReader, keyOf } from './request.js';
import { takeAnonymousTurn } from './throttling.js';

const callers = new WeakMap<FastifyRequest, SignedIn>();

/** No page of another origin may read these replies. */
export function adminRoute(operation: Operation, dispatcher: Dispatcher): RouteOptions {
  const { method, path, status = 200, bodyBytes } = operation;
  const { operators, limits } = dispatcher;
  const readInput = inputReader(operation);
  return {
    method,
    url: path,
    bodyLimit: bodyBytes,
    config: { operation },
    // Before the body is read, so that a stranger cannot make the server take it in.
    async onRequest(request, reply) {
      reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
      try {
        if (operation.public) await limits.operatorSignIns.take(limits.addressOf(request.raw));
        else callers.set(request, await operators.authorize(bearer(request), operation));
      } catch (error) {
        // Operators are never throttled, but those who only pose as one are.
        await takeAnonymousTurn(limits, request);
        throw error;
      }
    },
    async handler(request, reply) {
      const input = readInput(request) as { format?: string };
      const run = (data: unknown) => dispatcher.runForOperator(operation, data, callers.get(request), keyOf(request));
      if (input.format !== 'csv') return jsonBody(reply.code(status), JSON.stringify(await run(input)));
      const page = (rest: object) => run({ ...input, limit: LIMITS.pageSize, ...rest }) as Promise<Page>;
      const csv = csvOf(operation, await page({}), (cursor) => page({ cursor }));
      return reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment').send(csv);
    },
  };
}
