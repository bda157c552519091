import { ByteWriter } from './bytes.js';
import type { Watcher } from './interest.js';
import { Frame } from './patch.js';

/** One client's end of all the layers: what they wrote for it during a tick becomes one frame. */
export class Screen implements Watcher {
  readonly pending = new ByteWriter();
  private fresh = true;

  get hasNews(): boolean {
    return this.fresh || this.pending.length > 0;
  }

  /** Appends the frame to `out`. The first is a snapshot. */
  flush(out: ByteWriter, now: number): void {
    out.number(this.fresh ? Frame.snapshot : Frame.changes);
    out.number(now);
    out.copy(this.pending.bytes, 0, this.pending.length);
    this.pending.length = 0;
    this.fresh = false;
  }
}
