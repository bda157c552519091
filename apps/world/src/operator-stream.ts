import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { ByteWriter, Screen, type Viewport } from '#worldmap';
import type { AoiActor } from './aoi.js';

const MAX_OPERATORS = 32;
const IDLE_MS = 10_000;

/** Streams the whole map to operators. They get the same frames as players do, but by polling. */
export class OperatorStream {
  /** Keyed by the last cursor handed out. A cursor works once, so an operator who lost a frame gets a new snapshot. */
  private readonly screens = new LRUCache<string, Screen>({
    max: MAX_OPERATORS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    dispose: (screen, _, reason) => reason !== 'delete' && this.watch(screen, undefined),
  });

  constructor(
    private readonly layers: readonly AoiActor[],
    private readonly everything: Viewport,
  ) {}

  async next(now: number, last = ''): Promise<{ cursor: string; frame: string }> {
    const screen = this.screens.get(last) ?? new Screen();
    if (!this.screens.delete(last)) this.watch(screen, this.everything);
    const cursor = randomUUID();
    this.screens.set(cursor, screen);
    await Promise.all(this.layers.map((layer) => layer.advance(now)));
    const out = new ByteWriter();
    screen.flush(out, now);
    return { cursor, frame: Buffer.from(out.bytes.buffer, 0, out.length).toString('base64') };
  }

  private watch(screen: Screen, viewport: Viewport | undefined): void {
    for (const layer of this.layers) layer.watch(screen, viewport);
  }
}
