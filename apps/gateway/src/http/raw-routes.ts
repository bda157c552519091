import type { RouteOptions } from 'fastify';
import { type RouteCall, routeOp } from '#platform';
import type { RawResponse, RawRoute } from '#server';
import type { Dispatcher } from '../dispatcher.js';

/** A plugin's route that takes no token. Its caller's address is charged as for any route that is no operation. */
export const rawRoute = (route: RawRoute<never>, dispatcher: Dispatcher): RouteOptions => ({
  method: route.method,
  url: route.path,
  async handler({ headers, params, query, body }, reply) {
    const request = {
      headers,
      params,
      query,
      body: (body as Buffer | undefined)?.toString('base64') ?? '',
    } as RouteCall;
    const response = (await dispatcher.runRaw(routeOp(route), request)) as RawResponse | undefined;
    return reply
      .code(response?.status ?? 200)
      .headers(response?.headers ?? {})
      .send(response?.body);
  },
});
