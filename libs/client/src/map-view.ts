import { Problem } from '#protocol/wire';
import { exactPlaceAt, isMapFrame, type MapObject, Mirror, placeAt, type Viewport } from '#worldmap/view';
import type { Listeners } from './events.js';
import { abortable, retry } from './retry.js';

/** What a view needs of its client. */
export interface Lookout {
  readonly listeners: Listeners;
  readonly retrySeconds: number;
  /** One attempt to set the socket's viewport, or to end it. It opens no socket. */
  tell(viewport?: Viewport): Promise<unknown>;
}

/** What lies in a viewport, kept up to date across slow spells, restarts and reconnections. */
export class MapView {
  private readonly mirror = new Mirror();
  private readonly life = new AbortController();
  private stops: (() => void)[] = [];
  private resuming: AbortController | undefined;
  private heardAt = 0;
  private synced = false;

  /** `viewport` is the latest that was asked for. Each attempt sends that, so a retry never brings back an older one. */
  constructor(
    private viewport: Viewport,
    private readonly lookout: Lookout,
  ) {}

  get objects(): ReadonlyMap<number, MapObject> {
    return this.mirror.objects;
  }

  /** The world's clock, which need not agree with this device's. */
  get now(): number {
    return this.mirror.now + performance.now() - this.heardAt;
  }

  /** The tile on which an object is now. A march moves with no message from the server. */
  placeOf(object: MapObject): { x: number; y: number } {
    return placeAt(object, this.now);
  }

  /** The same in fractions of tiles, so that a march can be drawn between two. */
  exactPlaceOf(object: MapObject): { x: number; y: number } {
    return exactPlaceAt(object, this.now);
  }

  /** For `watch`. Resolves with the first snapshot, or closes the view and rejects. */
  async open(socketReady: Promise<unknown>): Promise<void> {
    const { listeners } = this.lookout;
    const { signal } = this.life;
    try {
      await abortable(socketReady, signal);
      const snapshot = new Promise<void>((resolve) => {
        this.stops = [
          listeners.add('connected', () => this.resume()),
          listeners.add('disconnected', () => this.resuming?.abort()),
          listeners.add('binary', (bytes) => this.receive(bytes) && resolve()),
        ];
      });
      await this.move(this.viewport);
      await abortable(snapshot, signal);
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async move(viewport: Viewport): Promise<void> {
    const before = this.viewport;
    this.viewport = viewport;
    try {
      await this.send(this.lookout.retrySeconds, this.life.signal);
    } catch (error) {
      if (this.viewport === viewport) this.viewport = before;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.life.abort(new Problem('not_found', 'The view has been closed.'));
    this.resuming?.abort();
    if (this.stops.length === 0) return;
    for (const stop of this.stops.splice(0)) stop();
    // A socket that is lost watches nothing.
    await this.lookout.tell().catch(() => {});
  }

  private send(retrySeconds: number, signal: AbortSignal): Promise<unknown> {
    return retry(() => this.lookout.tell(this.viewport), retrySeconds, signal);
  }

  /** A new socket must be told the viewport, however long the world stays away. */
  private resume(): void {
    this.resuming = new AbortController();
    this.send(Infinity, this.resuming.signal).catch(() => {});
  }

  private receive(bytes: Uint8Array): boolean {
    // Until its own snapshot, frames belong to the view that it replaced.
    if (!isMapFrame(bytes) || !(this.synced ||= Mirror.isSnapshot(bytes))) return false;
    const changes = this.mirror.apply(bytes);
    this.heardAt = performance.now();
    this.lookout.listeners.emit('map', changes);
    return true;
  }
}
