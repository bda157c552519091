import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Request {
  readonly method: string | undefined;
  readonly path: string;
  readonly query: Record<string, string>;
  readonly headers: IncomingMessage['headers'];
  readonly body: string;
}

export type Answer = readonly [status: number, body?: object | string];

/** A service on this machine. `answer` is given each request that arrives whole. */
export async function startStandIn(answer: (request: Request) => Answer | Promise<Answer>) {
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers } = request;
    const { pathname: path, searchParams } = new URL(request.url ?? '', url);
    // A caller may be killed while it sends.
    const sent = await text(request).catch(() => undefined);
    if (sent === undefined) return;
    const [status, body] = await answer({ method, path, query: Object.fromEntries(searchParams), headers, body: sent });
    response.writeHead(status).end(typeof body === 'object' ? JSON.stringify(body) : body);
  }
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => server.close().closeAllConnections() };
}
