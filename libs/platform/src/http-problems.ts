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
  if (error instanceof Problem) return error;
  const { statusCode, message } = error as { statusCode?: number; message: string };
  const status = error instanceof HttpException ? error.getStatus() : (statusCode ?? 500);
  if (status === 404) return new Problem('not_found', `${message}. The routes are listed at /docs.`);
  if (status === 413) return new Problem('too_large', `A body has ${bodyBytes} bytes at most.`);
  return status < 500 ? new Problem('malformed_request', message) : toProblem(error);
}

export function sendProblem(error: unknown, _request: unknown, reply: FastifyReply): void {
  const problem = explain(error, reply.request.routeOptions.bodyLimit).toJSON();
  if (problem.retryAfterSeconds) reply.header('retry-after', problem.retryAfterSeconds);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(problem.status).type(CONTENT_TYPE).send(JSON.stringify(problem));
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
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    'connection: close',
    ...Object.entries(CORS_HEADERS).map(([name, value]) => `${name}: ${value}`),
    ...(problem.toJSON().retryAfterSeconds ? [`retry-after: ${problem.retryAfterSeconds}`] : []),
    `content-type: ${CONTENT_TYPE}`,
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  socket.on('error', () => {}).end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}

export function onClientError({ code, message }: { code: string; message: string }, socket: Duplex): void {
  const causes = { HPE_HEADER_OVERFLOW: 'headers_too_large', ERR_HTTP_REQUEST_TIMEOUT: 'request_timeout' } as const;
  refuseConnection(socket, new Problem(causes[code as keyof typeof causes] ?? 'malformed_request', message));
}
