import type { NumberedPush, Subscriber } from '#platform';
import { DROP_SUBSCRIBERS } from '#protocol';
import type { Connection } from './connection.js';

/** This gateway's sockets that hear one topic. The bus knows them as one subscriber. */
export class Audience implements Subscriber {
  constructor(readonly connections = new Set<Connection>()) {}

  receive(notices: readonly NumberedPush[]): void {
    for (const notice of notices) this.broadcast(notice);
  }

  /** Notices are never repeated. */
  resume(): void {}

  /** A notice is serialised once. Only its `seq` differs from socket to socket. */
  protected broadcast(
    { event, data, except }: Omit<NumberedPush, 'seq'>,
    connections: Iterable<Connection> = this.connections,
  ) {
    const fields = JSON.stringify({ event, data }).slice(1);
    const excluded = new Set(except);
    for (const connection of connections) {
      const { stream, sessionEnded } = connection;
      if (stream?.seq === undefined || sessionEnded || excluded.has(stream.player.guildId)) continue;
      connection.send(`{"seq":${stream.seq},${fields}`);
    }
  }
}

/** The subscribers of a plugin's topic, which that plugin can drop. */
export class TopicAudience extends Audience {
  constructor(
    private readonly topic: string,
    private readonly leave: (connection: Connection) => void,
  ) {
    super();
  }

  override receive(notices: readonly NumberedPush[]): void {
    for (const notice of notices) {
      if (notice.event === DROP_SUBSCRIBERS) this.drop(new Set(notice.data as string[]));
      else this.broadcast(notice);
    }
  }

  private drop(guildIds: ReadonlySet<string>): void {
    const dropped = [...this.connections].filter(({ stream }) => stream && guildIds.has(stream.player.guildId));
    dropped.forEach(this.leave);
    this.broadcast({ event: 'subscription.ended', data: { topic: this.topic } }, dropped);
  }
}
