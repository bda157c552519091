import type { FastifyRequest } from 'fastify';
import { Problem } from '#protocol';

/** Reads the token of the `Authorization` header. `name` is what the error message calls that token. */
export function bearer({ headers }: FastifyRequest, name = 'accessToken'): string {
  const header = headers.authorization ?? '';
  if (!/^bearer /i.test(header)) throw new Problem('unauthenticated', `Send "Authorization: Bearer <${name}>".`);
  return header.slice('bearer '.length).trim();
}
