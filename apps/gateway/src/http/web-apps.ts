import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

/** Every address under the path gives the one page, which routes by itself. Its assets are named by their content. */
function mountWebApp(server: FastifyInstance, folder: string, path: string, policy: string): void {
  const built = fileURLToPath(new URL(`../../../${folder}/dist`, import.meta.url));
  const headers = {
    'content-security-policy': policy,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  };
  server.register(async (scope) => {
    await scope.register(fastifyStatic, {
      root: `${built}/assets`,
      prefix: `${path}/assets/`,
      immutable: true,
      maxAge: '1y',
      preCompressed: true,
    });
    for (const url of [path, `${path}/*`]) {
      scope.get(url, (_, reply) =>
        reply.headers(headers).sendFile('index.html', built, { immutable: false, maxAge: 0 }),
      );
    }
  });
}

/** Mantine writes its theme into a style element. */
export const mountDashboard = (server: FastifyInstance): void =>
  mountWebApp(server, 'dashboard', '/admin', `${POLICY}; style-src 'self' 'unsafe-inline'`);

export const mountPlay = (server: FastifyInstance): void =>
  mountWebApp(server, 'play', '/play', `${POLICY}; form-action 'none'; object-src 'none'`);
