import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Router } from '#actors';
import { Batcher, type NumberedPush, type PushBus, type Subscriber } from '#platform';
import { type SubscriptionState, type MapFrames, type Watch, WATCH, WORLD } from '#protocol';

/** A client with more than this unsent misses frames, and gets a new snapshot once it has caught up. */
const BACKLOG_BYTES = 256 * 1024;
const SCREENS_PER_CALL = 250;

type Screen = Watch['screens'][number];
export type Viewport = NonNullable<Screen['viewport']>;

interface Viewer {
  viewport: Viewport;
  /** Unset while the client is too slow to take frames. */
  screen: number | undefined;
}

/**
 * This gateway's subscription to one world's frames. After a gap or an error it subscribes afresh, and every viewer
 * gets a snapshot.
 */
export class WorldSubscription implements Subscriber {
  readonly viewers = new Map<WebSocket, Viewer>();
  private readonly sockets = new Map<number, WebSocket>();
  private readonly calls = new Batcher<Screen | undefined>((screens) => this.call(screens), { most: SCREENS_PER_CALL });
  private lastScreen = 0;
  private topic = '';
  private subscribed: Promise<void> = Promise.resolve();
  /**
   * For noticing gaps: the screens sent to the world, the last batch received, and the last that the world had
   * published by the latest heartbeat.
   */
  private sentScreens = new Set<number>();
  private seq = 0;
  private published = 0;
  private isRenewing = false;
  private broken = false;

  constructor(
    private readonly worldId: string,
    private readonly router: Router,
    private readonly bus: PushBus,
  ) {
    this.restart();
  }

  watch(socket: WebSocket, viewport: Viewport): Promise<void> {
    const viewer = this.viewers.get(socket);
    if (!viewer) return this.show(socket, { viewport, screen: undefined });
    viewer.viewport = viewport;
    return viewer.screen === undefined ? Promise.resolve() : this.calls.add({ id: viewer.screen, viewport });
  }

  leave(socket: WebSocket): void {
    this.hide(socket);
    this.viewers.delete(socket);
  }

  receive(pushes: readonly NumberedPush[]): void {
    for (const { seq, data } of pushes) {
      if (this.broken || seq !== this.seq + 1) return this.resume();
      this.seq = seq;
      const { index, bytes } = data as MapFrames;
      const frames = Buffer.from(bytes, 'base64');
      for (let at = 0, start = 0; at < index.length; start += index[at + 1]!, at += 2) {
        const socket = this.sockets.get(index[at]!);
        if (socket && socket.bufferedAmount > BACKLOG_BYTES) this.hide(socket);
        else socket?.send(frames.subarray(start, start + index[at + 1]!));
      }
    }
  }

  resume(): void {
    this.broken = true;
  }

  /** Renews the subscription, restarts a broken one, and resumes slow clients that have caught up. */
  heartbeat(): void {
    if (this.isRenewing) return;
    if (this.broken || this.seq < this.published) this.restart();
    for (const [socket, viewer] of this.viewers) {
      if (viewer.screen === undefined && socket.bufferedAmount === 0) this.show(socket, viewer).catch(() => {});
    }
    this.isRenewing = true;
    void this.calls
      .add(undefined)
      .catch(() => {})
      .then(() => (this.isRenewing = false));
  }

  close(): void {
    this.bus.unsubscribe(this.topic, this);
  }

  private restart(): void {
    if (this.topic) this.close();
    this.topic = `map:${randomUUID()}`;
    this.subscribed = this.bus.subscribe(this.topic, this);
    [this.sentScreens, this.seq, this.published, this.broken] = [new Set(), 0, 0, false];
    this.sockets.clear();
    for (const viewer of this.viewers.values()) viewer.screen = undefined;
  }

  private show(socket: WebSocket, viewer: Viewer): Promise<void> {
    this.viewers.set(socket, viewer);
    this.sockets.set((viewer.screen = ++this.lastScreen), socket);
    return this.calls.add({ id: viewer.screen, viewport: viewer.viewport });
  }

  private hide(socket: WebSocket): void {
    const viewer = this.viewers.get(socket);
    if (viewer?.screen === undefined) return;
    this.sockets.delete(viewer.screen);
    this.calls.add({ id: viewer.screen }).catch(() => {});
    viewer.screen = undefined;
  }

  private async call(changes: (Screen | undefined)[]): Promise<[]> {
    const { topic, sentScreens } = this;
    const screens = changes.flatMap((screen) =>
      !screen ? [] : this.sockets.has(screen.id) ? screen : { id: screen.id },
    );
    for (const { id, viewport } of screens) {
      if (viewport) sentScreens.add(id);
      else sentScreens.delete(id);
    }
    let inSync = false;
    try {
      await this.subscribed;
      const input: Watch = { line: topic, screens };
      const state = await this.router.call<SubscriptionState>(
        { kind: WORLD, id: this.worldId, op: WATCH, input },
        true,
      );
      inSync = state.screens === sentScreens.size;
      if (topic === this.topic && changes.includes(undefined)) this.published = state.seq;
      return [];
    } finally {
      if (!inSync && topic === this.topic) this.resume();
    }
  }
}
