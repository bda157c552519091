import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { refuseConnection } from '#platform';
import { Problem } from '#protocol';
import { networkOf } from './address.js';

/** Counts each address's connections of one kind, from `admit` until they close or are released. */
export class ConnectionLimit {
  private readonly counts = new Map<string, number>();
  private readonly releases = new WeakMap<Duplex, () => void>();
  private readonly refusal: Problem;

  constructor(
    kind: string,
    private readonly most: number,
  ) {
    this.refusal = new Problem('too_many_pending', `An address may have ${most} ${kind}.`);
  }

  /** Answers and closes a connection that is past the limit. */
  admit(address: string, connection: Duplex): boolean {
    const count = this.counts.get(address) ?? 0;
    if (count >= this.most) {
      refuseConnection(connection, this.refusal);
      return false;
    }
    this.counts.set(address, count + 1);
    const release = () => {
      connection.off('close', release);
      this.releases.delete(connection);
      const left = (this.counts.get(address) ?? 1) - 1;
      if (left > 0) this.counts.set(address, left);
      else this.counts.delete(address);
    };
    this.releases.set(connection, release);
    connection.on('close', release);
    return true;
  }

  release(connection: Duplex): void {
    this.releases.get(connection)?.();
  }
}

/** Counts a connection until its first request has come. From then on the throttle knows who is calling. */
export function limitSilentConnections(server: Server, limit: ConnectionLimit): void {
  server.on('connection', (socket: Socket) => limit.admit(networkOf(socket.remoteAddress) ?? '', socket));
  for (const event of ['request', 'upgrade']) {
    server.on(event, ({ socket }: { socket: Socket }) => limit.release(socket));
  }
}
