import type { Change } from '#worldmap';
import { Mailbox } from './mailbox.js';

/** What operators see of a world as a whole. */
export class OpsActor {
  private readonly mailbox = new Mailbox('ops');
  private readonly counts: Record<string, number> = {};

  changed(changes: readonly Change[]): void {
    this.mailbox.tell(() => {
      for (const { before, after } of changes) {
        const { kind } = (after ?? before)!;
        this.counts[kind] = (this.counts[kind] ?? 0) + Number(!!after) - Number(!!before);
      }
    });
  }

  census(): Promise<Record<string, number>> {
    return this.mailbox.ask(() => ({ ...this.counts }));
  }
}
