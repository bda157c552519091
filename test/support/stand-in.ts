import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A service on this machine. `answer` is given each request, and gives the status and the body. */
export async function startStandIn(answer) {
  async function respond(request, response) {
    const { method, headers } = request;
    const { pathname: path, searchParams } = new URL(request.url, url);
    const query = Object.fromEntries(searchParams);
    const [status, body] = await answer({ method, path, query, headers, body: await text(request) });
    response.writeHead(status).end(typeof body === 'object' ? JSON.stringify(body) : body);
  }
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, close: () => server.close().closeAllConnections() };
}
