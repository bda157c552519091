import {
  type Change,
  Interest,
  type Layer,
  LAYER_OF,
  type MapObject,
  objectOf,
  type Screen,
  type Viewport,
} from '#worldmap';
import { Mailbox } from './mailbox.js';

const layers: Partial<Record<string, Layer>> = LAYER_OF;

/** One layer's area of interest. */
export class AoiActor {
  private readonly mailbox = new Mailbox('aoi');
  private readonly interest = new Interest();

  constructor(private readonly layer: Layer) {}

  changed(changes: readonly Change[], now: number): void {
    this.mailbox.tell(() => {
      this.interest.advance(now);
      for (const { before, after } of changes) {
        const { id, kind } = (after ?? before)!;
        if (layers[kind] !== this.layer) continue;
        const object = after && objectOf(after);
        if (object) this.interest.put(object);
        else this.interest.remove(id);
      }
    });
  }

  watch(screen: Screen, viewport: Viewport | undefined): void {
    this.mailbox.tell(() => this.interest.watch(screen, viewport));
  }

  /** Resolves once all that came before is written to the screens. */
  advance(now: number): Promise<void> {
    return this.mailbox.ask(() => this.interest.advance(now));
  }

  within(viewport: Viewport): Promise<MapObject[]> {
    return this.mailbox.ask(() => this.interest.within(viewport));
  }
}
