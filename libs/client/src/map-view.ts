import { isMapFrame, type MapObject, Mirror, type PatchRecord, placeAt, type Viewport } from '#worldmap/view';
import type { Listeners } from './events.js';

/** What lies in a viewport, kept up to date across slow spells, restarts and reconnections. */
export class MapView {
  /** Resolves with the first snapshot. */
  readonly ready: Promise<void>;
  private readonly mirror = new Mirror();
  private readonly stops: (() => void)[];
  private heardAt = 0;
  private synced = false;

  constructor(
    private viewport: Viewport,
    private readonly request: (viewport?: Viewport) => Promise<unknown>,
    listeners: Listeners,
  ) {
    let resolve = () => {};
    this.ready = new Promise((done) => (resolve = done));
    this.stops = [
      listeners.add('connected', () => void request(this.viewport).catch(() => {})),
      listeners.add('binary', (bytes) => {
        // Until its own snapshot, frames belong to the view that it replaced.
        if (!isMapFrame(bytes) || !(this.synced ||= Mirror.isSnapshot(bytes))) return;
        const changes: PatchRecord[] = this.mirror.apply(bytes);
        this.heardAt = performance.now();
        resolve();
        listeners.emit('map', changes);
      }),
    ];
  }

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

  async move(viewport: Viewport): Promise<void> {
    await this.request(viewport);
    this.viewport = viewport;
  }

  async close(): Promise<void> {
    if (this.stops.length === 0) return;
    for (const stop of this.stops.splice(0)) stop();
    await this.request();
  }
}
