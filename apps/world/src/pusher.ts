import type { PushBus } from '#platform';
import type { SubscriptionState, MapFrames, Watch } from '#protocol';
import { ByteWriter, Screen } from '#worldmap';
import type { AoiActor } from './aoi.js';
import { Mailbox } from './mailbox.js';

/** A gateway that has not called for this long is taken for dead. */
const TIMEOUT_MS = 10_000;

interface Subscription {
  readonly screens: Map<number, Screen>;
  seq: number;
  heardAt: number;
}

/** Sends each client one frame a tick, and each gateway one batch of them. */
export class PusherActor {
  private readonly mailbox = new Mailbox('pusher');
  private readonly subscriptions = new Map<string, Subscription>();
  private readonly out = new ByteWriter();

  constructor(
    private readonly layers: readonly AoiActor[],
    private readonly bus: PushBus,
  ) {}

  get watchers(): number {
    return [...this.subscriptions.values()].reduce((sum, { screens }) => sum + screens.size, 0);
  }

  watch({ line: topic, screens }: Watch): Promise<SubscriptionState> {
    return this.mailbox.ask(() => {
      const subscription = this.subscriptions.get(topic) ?? { screens: new Map<number, Screen>(), seq: 0, heardAt: 0 };
      this.subscriptions.set(topic, subscription);
      subscription.heardAt = performance.now();
      for (const { id, viewport } of screens) {
        const screen = subscription.screens.get(id) ?? new Screen();
        for (const layer of this.layers) layer.watch(screen, viewport);
        if (viewport) subscription.screens.set(id, screen);
        else subscription.screens.delete(id);
      }
      return { seq: subscription.seq, screens: subscription.screens.size };
    });
  }

  flush(now: number): Promise<void> {
    return this.mailbox.ask(async () => {
      await Promise.all(this.layers.map((layer) => layer.advance(now)));
      for (const [topic, subscription] of this.subscriptions) {
        if (performance.now() - subscription.heardAt < TIMEOUT_MS) this.publish(topic, subscription, now);
        else this.drop(topic, subscription);
      }
    });
  }

  private publish(topic: string, subscription: Subscription, now: number): void {
    const { out } = this;
    const index: number[] = [];
    out.length = 0;
    for (const [id, screen] of subscription.screens) {
      if (!screen.hasNews) continue;
      const start = out.length;
      screen.flush(out, now);
      index.push(id, out.length - start);
    }
    if (index.length === 0) return;
    const data: MapFrames = { index, bytes: Buffer.from(out.bytes.buffer, 0, out.length).toString('base64') };
    this.bus.publish(topic, [{ seq: ++subscription.seq, event: 'map', data }]);
  }

  private drop(topic: string, { screens }: Subscription): void {
    this.subscriptions.delete(topic);
    for (const screen of screens.values()) for (const layer of this.layers) layer.watch(screen, undefined);
  }
}
