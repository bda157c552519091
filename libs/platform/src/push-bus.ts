import type { Redis } from 'ioredis';
import { connectRedis } from './redis.js';

/** The topic that every socket hears. */
export const EVERYONE = 'everyone';

/** Prefixes a plugin's topic on the bus, so that it cannot collide with the kernel's. */
export const pluginTopic = (name: string) => `topic:${name}`;

export interface NumberedPush {
  /** Zero for an unnumbered notice, which is not replayed after a reconnection. */
  readonly seq: number;
  readonly event: string;
  readonly data: unknown;
  /** For a notice to a plugin's topic: the guilds that must not hear it. No client sees this list. */
  readonly except?: readonly string[] | undefined;
}

export interface Subscriber {
  receive(pushes: readonly NumberedPush[]): void;
  /** Pushes may have been missed. */
  resume(): void;
}

/** Carries pushes from an actor to whoever listens for it, within one process. Pushes are hints, and may be lost. */
export class PushBus {
  protected readonly topics = new Map<string, Subscriber[]>();

  publish(topic: string, pushes: readonly NumberedPush[]): void {
    this.deliver(topic, pushes);
  }

  notify(topics: Iterable<string>, notice: Omit<NumberedPush, 'seq'>): void {
    const pushes = [{ seq: 0, ...notice }];
    for (const topic of topics) this.publish(topic, pushes);
  }

  /** Gives false only if the topic certainly has no subscriber. */
  mayHear(topic: string): boolean {
    return this.topics.has(topic);
  }

  /** Those of the topics to which anyone listens, in any process. */
  async heard(topics: string[]): Promise<Set<string>> {
    return new Set(topics.filter((topic) => this.topics.has(topic)));
  }

  async subscribe(topic: string, subscriber: Subscriber): Promise<void> {
    this.topics.set(topic, [...(this.topics.get(topic) ?? []), subscriber]);
  }

  unsubscribe(topic: string, subscriber: Subscriber): void {
    const others = this.topics.get(topic)?.filter((other) => other !== subscriber) ?? [];
    if (others.length > 0) this.topics.set(topic, others);
    else this.topics.delete(topic);
  }

  subscribers(topic: string): number {
    return this.topics.get(topic)?.length ?? 0;
  }

  protected deliver(topic: string, pushes: readonly NumberedPush[]): void {
    for (const subscriber of this.topics.get(topic) ?? []) subscriber.receive(pushes);
  }
}

const SUBSCRIBE_CHUNK = 1000;
const ignore = () => {};

/** The push bus of a cluster, over Redis pub/sub. */
export class RedisPushBus extends PushBus {
  private readonly sender: Redis;
  private readonly listener: Redis;

  constructor(
    url: string,
    private readonly prefix: string,
  ) {
    super();
    this.sender = connectRedis(url, { maxRetriesPerRequest: 2, enableAutoPipelining: true });
    this.listener = connectRedis(url, { enableOfflineQueue: false, autoResubscribe: false, commandTimeout: 2000 });
    this.listener.on('ready', () => void this.resubscribe().catch(ignore));
    this.listener.on('message', (channel: string, text: string) =>
      this.deliver(channel.slice(prefix.length), JSON.parse(text) as NumberedPush[]),
    );
  }

  override publish(topic: string, pushes: readonly NumberedPush[]): void {
    this.sender.publish(this.prefix + topic, JSON.stringify(pushes)).catch(ignore);
  }

  override mayHear(): boolean {
    return true;
  }

  override async heard(topics: string[]): Promise<Set<string>> {
    const pairs = await this.sender.pubsub('NUMSUB', ...topics.map((topic) => this.prefix + topic)).catch(() => []);
    return new Set(topics.filter((_, index) => Number(pairs[index * 2 + 1]) > 0));
  }

  override async subscribe(topic: string, subscriber: Subscriber): Promise<void> {
    // While Redis is away this fails, and `resubscribe` makes up for it.
    await Promise.all([super.subscribe(topic, subscriber), this.listener.subscribe(this.prefix + topic).catch(ignore)]);
  }

  override unsubscribe(topic: string, subscriber: Subscriber): void {
    super.unsubscribe(topic, subscriber);
    if (!this.topics.has(topic)) this.listener.unsubscribe(this.prefix + topic).catch(ignore);
  }

  onApplicationShutdown(): void {
    this.sender.disconnect();
    this.listener.disconnect();
  }

  private async resubscribe(): Promise<void> {
    const topics = [...this.topics.keys()];
    while (topics.length > 0) {
      const chunk = topics.splice(0, SUBSCRIBE_CHUNK);
      await this.listener.subscribe(...chunk.map((topic) => this.prefix + topic));
      for (const subscriber of chunk.flatMap((topic) => this.topics.get(topic) ?? [])) subscriber.resume();
    }
  }
}
