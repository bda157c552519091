import { Problem } from '#protocol';
import type { Change } from '#worldmap';
import { Mailbox } from './mailbox.js';

/** Counts a world's rows and knows each march's guild, for operators. */
export class OpsActor {
  private readonly mailbox = new Mailbox('ops');
  private readonly counts: Record<string, number> = {};
  private readonly marchOwners = new Map<number, string>();

  changed(changes: readonly Change[]): void {
    this.mailbox.tell(() => {
      for (const { before, after } of changes) {
        const row = (after ?? before)!;
        this.counts[row.kind] = (this.counts[row.kind] ?? 0) + Number(!!after) - Number(!!before);
        if (row.kind === 'march' && !before) this.marchOwners.set(row.id, row.guildId);
        if (!after) this.marchOwners.delete(row.id);
      }
    });
  }

  countRows(): Promise<Record<string, number>> {
    return this.mailbox.ask(() => ({ ...this.counts }));
  }

  ownerOf(marchId: number): Promise<string> {
    return this.mailbox.ask(() => {
      const guildId = this.marchOwners.get(marchId);
      if (!guildId) throw new Problem('not_found', `There is no march ${marchId}.`);
      return guildId;
    });
  }
}
