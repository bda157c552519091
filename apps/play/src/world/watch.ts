import type { MapView, Viewport } from '#client';
import type { Client } from '../game/index.js';
import type { MapScene } from '#render';

/** The server shows 96 tiles a side, and some of them lie ready outside the screen. */
export const MOST_TILES = 72;
const MARGIN = 10;

const covers = (outer: Viewport, { x, y, width, height }: Viewport) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

/** Keeps a scene filled with what lies on the screen. It asks for a new viewport only when the screen leaves the last. */
export class Watch {
  private watched: Viewport | undefined;
  private view: Promise<MapView> | undefined;
  private stopListening: (() => void) | undefined;
  private isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly worldId: string,
    private readonly scene: MapScene,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  show(seen: Viewport): void {
    if (this.watched && covers(this.watched, seen)) return;
    const [x, y] = [Math.max(0, seen.x - MARGIN), Math.max(0, seen.y - MARGIN)];
    const viewport = (this.watched = { x, y, width: seen.width + 2 * MARGIN, height: seen.height + 2 * MARGIN });
    const shown = this.view?.then((view) => view.move(viewport)) ?? (this.view = this.open(viewport));
    shown.catch((error: unknown) => {
      this.watched = undefined;
      if (!this.stopListening) this.view = undefined;
      if (!this.isClosed) this.onFailure(error);
    });
  }

  close(): void {
    this.isClosed = true;
    this.stopListening?.();
    // A view that failed to open has closed itself.
    this.view?.then((view) => view.close()).catch(() => {});
  }

  private async open(viewport: Viewport): Promise<MapView> {
    const { client, scene } = this;
    const view = await client.watch(this.worldId, viewport);
    if (this.isClosed) return view;
    scene.apply(
      Array.from(view.objects.values(), (object) => ({ type: 'enter', object })),
      view.now,
    );
    this.stopListening = client.on('map', (changes) => scene.apply(changes, view.now));
    return view;
  }
}
