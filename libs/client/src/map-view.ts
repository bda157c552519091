import { Problem } from '#protocol/wire';
import { exactPlaceAt, isMapFrame, type MapObject, Mirror, placeAt, type Viewport } from '#worldmap/view';
import type { Listeners } from './events.js';
import { abortable, retry } from './retry.js';

/** What a view needs of its client. */
export interface MapViewContext {
  readonly listeners: Listeners;
  readonly retrySeconds: number;
  /** One attempt to set the socket's viewport, or to end it. It opens no socket. */
  sendViewport(viewport?: Viewport): Promise<unknown>;
}

/**
 * The objects in a viewport of a world map. It stays up to date across slow connections, restarts and reconnections.
 */
export class MapView {
  private readonly mirror = new Mirror();
  private readonly lifetime = new AbortController();
  private unsubscribers: (() => void)[] = [];
  private resuming: AbortController | undefined;
  private lastFrameAt = 0;
  private synced = false;

  /** `viewport` is the latest that was asked for. Each attempt sends that, so a retry never brings back an older one. */
  constructor(
    private viewport: Viewport,
    private readonly context: MapViewContext,
  ) {}

  get objects(): ReadonlyMap<number, MapObject> {
    return this.mirror.objects;
  }

  /** The world's time in milliseconds since 1970. It may differ from this device's. */
  get now(): number {
    return this.mirror.now + performance.now() - this.lastFrameAt;
  }

  /** The tile on which an object is now. A march moves with no message from the server. */
  placeOf(object: MapObject): { x: number; y: number } {
    return placeAt(object, this.now);
  }

  /** An object's position in fractions of tiles, for drawing a march between two tiles. */
  exactPlaceOf(object: MapObject): { x: number; y: number } {
    return exactPlaceAt(object, this.now);
  }

  /** Only `Guildhall.watch` calls this. It resolves with the first snapshot, or closes the view and rejects. */
  async open(socketReady: Promise<unknown>): Promise<void> {
    const { listeners } = this.context;
    const { signal } = this.lifetime;
    try {
      await abortable(socketReady, signal);
      const snapshot = new Promise<void>((resolve) => {
        this.unsubscribers = [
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

  /** Changes the viewport. If the server refuses, the view keeps the previous one. */
  async move(viewport: Viewport): Promise<void> {
    const before = this.viewport;
    this.viewport = viewport;
    try {
      await this.send(this.context.retrySeconds, this.lifetime.signal);
    } catch (error) {
      if (this.viewport === viewport) this.viewport = before;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.lifetime.abort(new Problem('not_found', 'The view has been closed.'));
    this.resuming?.abort();
    if (this.unsubscribers.length === 0) return;
    for (const stop of this.unsubscribers.splice(0)) stop();
    // A failure means that the socket has closed, which ends the view on the server too.
    await this.context.sendViewport().catch(() => {});
  }

  private send(retrySeconds: number, signal: AbortSignal): Promise<unknown> {
    return retry(() => this.context.sendViewport(this.viewport), retrySeconds, signal);
  }

  /** Sends the viewport on a new socket, and retries for as long as the world is unavailable. */
  private resume(): void {
    this.resuming = new AbortController();
    this.send(Infinity, this.resuming.signal).catch((error: unknown) => {
      // Any other error is the abort of a view or a socket that has closed meanwhile.
      if (!(error instanceof Problem) || this.lifetime.signal.aborted) return;
      void this.close();
      this.context.listeners.emit('viewRefused', error);
    });
  }

  private receive(bytes: Uint8Array): boolean {
    // Until its own snapshot, frames belong to the view that it replaced.
    if (!isMapFrame(bytes) || !(this.synced ||= Mirror.isSnapshot(bytes))) return false;
    const changes = this.mirror.apply(bytes);
    this.lastFrameAt = performance.now();
    this.context.listeners.emit('map', changes);
    return true;
  }
}
