import type { FastifyRequest } from 'fastify';
import { Problem } from '#protocol';

/** The token of the `Authorization` header. `name` says in the refusal which token is wanted. */
export function bearer({ headers }: FastifyRequest, name = 'accessToken'): string {
  const header = headers.authorization ?? '';
  if (!/^bearer /i.test(header)) throw new Problem('unauthenticated', `Send "Authorization: Bearer <${name}>".`);
  return header.slice('bearer '.length).trim();
}
