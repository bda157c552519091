import type { Router } from '#actors';
import { GUILD, pluginTopic, type PushBus } from '#platform';
import { ADMIT_SUBSCRIBER, LIMITS, Problem, socketTopic } from '#protocol';
import { validate } from '../input/validate.js';
import { TopicAudience } from './audience.js';
import type { Connection } from './connection.js';

/** The plugins' topics to which this gateway's sockets have subscribed. */
export class Topics {
  private readonly audiences = new Map<string, { audience: TopicAudience; ready: Promise<void> }>();
  /** For each socket, its topics with their subscriptions, including those that are still being checked. */
  private readonly wanted = new Map<Connection, Map<string, Promise<void>>>();

  constructor(
    private readonly router: Router,
    private readonly bus: PushBus,
  ) {}

  async subscribe(connection: Connection, data: unknown): Promise<void> {
    const { topic } = validate(socketTopic, data);
    const { socket, stream } = connection;
    if (socket.readyState !== socket.OPEN || !stream) return;
    const topics = this.wanted.get(connection) ?? new Map<string, Promise<void>>();
    this.wanted.set(connection, topics);
    if (topics.has(topic)) return topics.get(topic);
    if (topics.size >= LIMITS.topicsPerSocket)
      throw new Problem('no_room', `A socket may have ${LIMITS.topicsPerSocket} subscriptions.`);

    const { guildId: id, sessionId } = stream.player;
    // By the time of the answer, the socket may have unsubscribed or closed.
    const isWanted = () => topics.get(topic) === subscription;
    const subscription: Promise<void> = this.router
      .call({ kind: GUILD, id, sessionId, op: ADMIT_SUBSCRIBER, input: { topic } }, true)
      .then(
        () => (isWanted() ? this.join(connection, topic) : undefined),
        (error: unknown) => {
          if (isWanted()) topics.delete(topic);
          throw error;
        },
      );
    topics.set(topic, subscription);
    return subscription;
  }

  unsubscribe(connection: Connection, data: unknown): void {
    this.leave(connection, validate(socketTopic, data).topic);
  }

  leaveAll(connection: Connection): void {
    for (const topic of this.wanted.get(connection)?.keys() ?? []) this.leave(connection, topic);
    this.wanted.delete(connection);
  }

  private join(connection: Connection, topic: string): Promise<void> {
    let entry = this.audiences.get(topic);
    if (!entry) {
      const audience = new TopicAudience(topic, (listener) => this.leave(listener, topic));
      this.audiences.set(topic, (entry = { audience, ready: this.bus.subscribe(pluginTopic(topic), audience) }));
    }
    entry.audience.connections.add(connection);
    return entry.ready;
  }

  private leave(connection: Connection, topic: string): void {
    this.wanted.get(connection)?.delete(topic);
    const audience = this.audiences.get(topic)?.audience;
    if (!audience?.connections.delete(connection) || audience.connections.size > 0) return;
    this.audiences.delete(topic);
    this.bus.unsubscribe(pluginTopic(topic), audience);
  }
}
