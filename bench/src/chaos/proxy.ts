import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline, Transform } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { atEnd } from '../servers/deployments.js';

export interface Proxy {
  /** With its port. */
  readonly host: string;
  /** Drops all bytes for that long, and for good on each connection that was open by then. It closes none. */
  cut(seconds: number): Promise<void>;
}

/** Hands each connection to the next of the URLs. It neither retries nor checks health. */
export async function startProxy(urls: () => string[]): Promise<Proxy> {
  let [connections, cutBelow] = [0, 0];
  const server = createServer({ noDelay: true }, (client) => {
    const [targets, number] = [urls(), connections++];
    const { hostname, port } = new URL(targets[number % targets.length] ?? '');
    const wire = () =>
      new Transform({ transform: (bytes, _, done) => done(null, number < cutBelow ? undefined : bytes) });
    const target = connect({ host: hostname, port: Number(port), noDelay: true });
    pipeline(client, wire(), target, wire(), client, () => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    async cut(seconds) {
      cutBelow = Infinity;
      await sleep(seconds * 1000);
      cutBelow = connections;
    },
  };
}
