import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '#protocol';

/** On replies of JSON, the levels above it take far more time for a few bytes. */
const LEVEL = 4;

const compress = promisify(gzip);

/** The body of a JSON reply. A large one is compressed, off the main thread, if its client takes gzip. */
export function jsonBody(reply: FastifyReply, text: string): string | Promise<Buffer> {
  reply.type('application/json; charset=utf-8');
  if (text.length < LIMITS.compressedBytes) return text;
  reply.header('vary', 'accept-encoding');
  if (negotiate(reply.request.headers['accept-encoding'] ?? '', ['gzip']) !== 'gzip') return text;
  reply.header('content-encoding', 'gzip');
  return compress(text, { level: LEVEL });
}
