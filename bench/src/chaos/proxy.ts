import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline, Transform } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { atEnd } from '../servers/deployments.js';
import { until } from './until.js';

export interface Proxy {
  /** With its port. */
  readonly host: string;
  /** Drops all bytes for that long, and for good on each connection that was open by then. It closes none. */
  cut(seconds: number): Promise<void>;
  /** Breaks HTTP connections between a change and its answer, until a request that begins so has lost its answer. */
  loseAnswers(lastRequest: string): Promise<unknown>;
}

/** Hands each connection to the next of the URLs. It neither retries nor checks health. */
export async function startProxy(urls: () => string[]): Promise<Proxy> {
  let [connections, cutBelow] = [0, 0];
  let loseUntil: string | undefined;
  const server = createServer({ noDelay: true }, (client) => {
    const [targets, number] = [urls(), connections++];
    if (targets.length === 0) return void client.destroy();
    const { hostname, port } = new URL(targets[number % targets.length]!);
    const wire = () =>
      new Transform({ transform: (bytes, _, done) => done(null, number < cutBelow ? undefined : bytes) });
    const target = connect({ host: hostname, port: Number(port), noDelay: true });
    let request = '';
    client.on('data', (bytes) => (request ||= bytes.toString('latin1', 0, 100)));
    const answers = new Transform({
      transform(bytes: Buffer, _, done) {
        const isLost = loseUntil && /^(PUT|POST) /.test(request) && bytes.toString('latin1', 0, 10) === 'HTTP/1.1 2';
        if (isLost && request.startsWith(loseUntil ?? '')) loseUntil = undefined;
        request = '';
        done(isLost ? new Error('The answer is lost.') : null, bytes);
      },
    });
    pipeline(client, wire(), target, answers, wire(), client, () => client.destroy());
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
    loseAnswers(lastRequest) {
      loseUntil = lastRequest;
      return until('answers to lose', () => !loseUntil);
    },
  };
}
