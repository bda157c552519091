import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { atEnd } from '../servers/deployments.js';

/** Hands each connection to the next of the origins, and gives its own. It neither retries nor checks health. */
export async function startProxy(origins: () => string[]): Promise<string> {
  let turn = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const targets = origins();
    const { hostname, port } = new URL(targets[turn++ % targets.length] ?? '');
    pipeline(client, connect({ host: hostname, port: Number(port), noDelay: true }), client, () => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
