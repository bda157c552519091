import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const BUILT = fileURLToPath(new URL('../../../dashboard/dist', import.meta.url));

const HEADERS = {
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};

/** Every address under `/admin` gives the one page, which routes by itself. Its assets are named by their content. */
export function mountDashboard(server: FastifyInstance): void {
  server.register(async (scope) => {
    await scope.register(fastifyStatic, {
      root: `${BUILT}/assets`,
      prefix: '/admin/assets/',
      immutable: true,
      maxAge: '1y',
    });
    for (const url of ['/admin', '/admin/*']) {
      scope.get(url, (_, reply) =>
        reply.headers(HEADERS).sendFile('index.html', BUILT, { immutable: false, maxAge: 0 }),
      );
    }
  });
}
