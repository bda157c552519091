import { promisify } from 'node:util';
import { gzip, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '#protocol';

/** On replies of JSON, the levels above it take far more time for a few bytes. */
const LEVEL = 4;

/** Up to here it takes under half a millisecond, and the trip to another thread would cost more than the work. */
const INLINE_CHARACTERS = 32 * 1024;

const compress = promisify(gzip);

/** The body of a JSON reply. A large one is compressed, if its client takes gzip. */
export function jsonBody(reply: FastifyReply, text: string): string | Buffer | Promise<Buffer> {
  reply.type('application/json; charset=utf-8');
  if (text.length < LIMITS.compressedBytes) return text;
  reply.header('vary', 'accept-encoding');
  if (negotiate(reply.request.headers['accept-encoding'] ?? '', ['gzip']) !== 'gzip') return text;
  reply.header('content-encoding', 'gzip');
  return (text.length <= INLINE_CHARACTERS ? gzipSync : compress)(text, { level: LEVEL });
}
