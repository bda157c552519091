// Whatever goes wrong over HTTP, at any depth, is answered with a problem document.
import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ArgumentsHost, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LIMITS, Problem } from '#protocol';
import { toProblem } from './log.js';

const CONTENT_TYPE = 'application/problem+json';

/** Any page may call: a caller proves itself with a token, never with a cookie. */
export const CORS_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'etag, retry-after',
};

function explain(error: unknown, bodyBytes: number = LIMITS.bodyBytes): Problem {
  const { statusCode, message } = error as { statusCode?: number; message: string };
  const status = error instanceof HttpException ? error.getStatus() : (statusCode ?? 500);
  if (status === 404) return new Problem('not_found', `${message}. The routes are listed at /docs.`);
  if (status === 413) return new Problem('too_large', `A body has ${bodyBytes} bytes at most.`);
  return status < 500 ? new Problem('malformed_request', message) : toProblem(error);
}

const serialized = new WeakMap<Problem, { readonly json: string; readonly retryAfterSeconds: number | undefined }>();

/** A flood is refused with the same few problems over and over, so each is serialized once. */
export function serializeProblem(problem: Problem) {
  let known = serialized.get(problem);
  if (!known) {
    const document = problem.toJSON();
    serialized.set(
      problem,
      (known = { json: JSON.stringify(document), retryAfterSeconds: document.retryAfterSeconds }),
    );
  }
  return known;
}

export function sendProblem(error: unknown, _request: unknown, reply: FastifyReply): void {
  const problem = error instanceof Problem ? error : explain(error, reply.request.routeOptions.bodyLimit);
  const { json, retryAfterSeconds } = serializeProblem(problem);
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(problem.status).type(CONTENT_TYPE).send(json);
}

/** For what fails outside an operation, such as an unknown route. Without CORS, a page would see only a network error. */
export function sendPublicProblem(error: unknown, request: unknown, reply: FastifyReply): void {
  sendProblem(error, request, reply.headers(CORS_HEADERS));
}

export const problemFilter: ExceptionFilter = {
  catch: (error: unknown, host: ArgumentsHost) =>
    sendPublicProblem(error, undefined, host.switchToHttp().getResponse()),
};

/** For a request that never became one that a route could answer. */
export function refuseConnection(socket: Duplex, problem: Problem): void {
  const { json: body, retryAfterSeconds } = serializeProblem(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    'connection: close',
    ...Object.entries(CORS_HEADERS).map(([name, value]) => `${name}: ${value}`),
    ...(retryAfterSeconds ? [`retry-after: ${retryAfterSeconds}`] : []),
    `content-type: ${CONTENT_TYPE}`,
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  socket.on('error', () => {}).end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}

export function onClientError({ code, message }: { code: string; message: string }, socket: Duplex): void {
  const causes = { HPE_HEADER_OVERFLOW: 'headers_too_large', ERR_HTTP_REQUEST_TIMEOUT: 'request_timeout' } as const;
  refuseConnection(socket, new Problem(causes[code as keyof typeof causes] ?? 'malformed_request', message));
}
