import type { PushBus } from '#platform';
import type { LineState, MapFrames, Watch } from '#protocol';
import { ByteWriter, Screen } from '#worldmap';
import type { AoiActor } from './aoi.js';
import { Mailbox } from './mailbox.js';

/** A gateway that has not called for this long is taken for dead. */
const LINE_MS = 10_000;

interface Line {
  readonly screens: Map<number, Screen>;
  seq: number;
  heardAt: number;
}

/** Sends each client one frame a tick, and each gateway one batch of them. */
export class PusherActor {
  private readonly mailbox = new Mailbox('pusher');
  private readonly lines = new Map<string, Line>();
  private readonly out = new ByteWriter();

  constructor(
    private readonly layers: readonly AoiActor[],
    private readonly bus: PushBus,
  ) {}

  get watchers(): number {
    return [...this.lines.values()].reduce((sum, { screens }) => sum + screens.size, 0);
  }

  watch({ line: topic, screens }: Watch): Promise<LineState> {
    return this.mailbox.ask(() => {
      const line = this.lines.get(topic) ?? { screens: new Map<number, Screen>(), seq: 0, heardAt: 0 };
      this.lines.set(topic, line);
      line.heardAt = performance.now();
      for (const { id, viewport } of screens) {
        const screen = line.screens.get(id) ?? new Screen();
        for (const layer of this.layers) layer.watch(screen, viewport);
        if (viewport) line.screens.set(id, screen);
        else line.screens.delete(id);
      }
      return { seq: line.seq, screens: line.screens.size };
    });
  }

  flush(now: number): Promise<void> {
    return this.mailbox.ask(async () => {
      await Promise.all(this.layers.map((layer) => layer.advance(now)));
      for (const [topic, line] of this.lines) {
        if (performance.now() - line.heardAt < LINE_MS) this.publish(topic, line, now);
        else this.drop(topic, line);
      }
    });
  }

  private publish(topic: string, line: Line, now: number): void {
    const { out } = this;
    const index: number[] = [];
    out.length = 0;
    for (const [id, screen] of line.screens) {
      if (!screen.hasNews) continue;
      const start = out.length;
      screen.flush(out, now);
      index.push(id, out.length - start);
    }
    if (index.length === 0) return;
    const data: MapFrames = { index, bytes: Buffer.from(out.bytes.buffer, 0, out.length).toString('base64') };
    this.bus.publish(topic, [{ seq: ++line.seq, event: 'map', data }]);
  }

  private drop(topic: string, { screens }: Line): void {
    this.lines.delete(topic);
    for (const screen of screens.values()) for (const layer of this.layers) layer.watch(screen, undefined);
  }
}
