import type { NumberedPush, Subscriber } from '#platform';
import type { Connection } from './connection.js';

/** This gateway's sockets that hear one topic. The bus knows them as one subscriber. */
export class Audience implements Subscriber {
  constructor(readonly connections = new Set<Connection>()) {}

  /** A notice is serialised once. Only its `seq` differs from socket to socket. */
  receive(notices: readonly NumberedPush[]): void {
    for (const { event, data, except } of notices) {
      const fields = JSON.stringify({ event, data }).slice(1);
      const excluded = new Set(except);
      for (const connection of this.connections) {
        const { stream, sessionEnded } = connection;
        if (stream?.seq === undefined || sessionEnded || excluded.has(stream.player.guildId)) continue;
        connection.send(`{"seq":${stream.seq},${fields}`);
      }
    }
  }

  /** Notices are never repeated. */
  resume(): void {}
}
