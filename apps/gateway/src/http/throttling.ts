import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LIMITS, type Operation } from '#protocol';
import { requestCost } from '../limits/cost.js';
import type { RateLimits } from '../limits/rate-limits.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Set on the routes of operations, which charge their callers themselves. */
    operation?: Operation;
  }
}

/** The API's description, its documentation and the dashboard's files are large. */
const PAGE_COST = 20;
/** Counted apart: a refused probe would take the gateway out of service, and it may share its address with players. */
const PROBES = new Set(['/healthz', '/readyz']);

/** Zero for a body that comes in chunks. */
export const declaredBytes = ({ headers }: FastifyRequest): number =>
  Math.min(Number(headers['content-length'] ?? 0), LIMITS.bodyBytes);

/** Waits for the caller's turn. Until then the body is left unread. */
export function takeTurn({ throttle }: RateLimits, caller: string, cost: number, isRead = false) {
  throttle.requireRoom(caller);
  return throttle.enter(caller, cost, isRead);
}

/** Charges the address for a request that reaches no operation, and whose body is therefore thrown away. */
export function takeAnonymousTurn(limits: RateLimits, request: FastifyRequest, cost = 1) {
  const bytes = request.headers['transfer-encoding'] ? LIMITS.bodyBytes : declaredBytes(request);
  return takeTurn(limits, limits.addressOf(request.raw), requestCost({ cost }, bytes));
}

/** Every route that is no operation, and every unknown one, is charged to the address. */
export function throttleOtherRoutes(server: FastifyInstance, limits: RateLimits): void {
  async function charge(request: FastifyRequest): Promise<void> {
    if (PROBES.has(request.routeOptions.url ?? ''))
      await takeTurn(limits, `probes of ${limits.addressOf(request.raw)}`, 1);
    else await takeAnonymousTurn(limits, request, request.is404 || request.method === 'OPTIONS' ? 1 : PAGE_COST);
  }
  server.addHook('onRequest', (request, _, done) => {
    if (request.routeOptions.config.operation) done();
    else charge(request).then(() => done(), done);
  });
}
