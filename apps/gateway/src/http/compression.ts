import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '#protocol';

/** On replies of JSON, the levels above it take far more time for a few bytes. */
const LEVEL = 4;

const compress = promisify(gzip);

/** Compresses a large reply, off the main thread, if its client takes gzip. A small one costs one comparison. */
export function encoded(reply: FastifyReply, text: string): string | Promise<Buffer> {
  if (text.length < LIMITS.compressedBytes) return text;
  reply.header('vary', 'accept-encoding');
  if (negotiate(reply.request.headers['accept-encoding'] ?? '', ['gzip']) !== 'gzip') return text;
  reply.header('content-encoding', 'gzip');
  return compress(text, { level: LEVEL });
}
