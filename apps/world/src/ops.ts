import { Problem } from '#protocol';
import { type Change, isHomebound, type March, State, type Stronghold } from '#worldmap';
import { Mailbox } from './mailbox.js';

/** Counts a world's rows and knows its marches, for operators. */
export class OpsActor {
  private readonly mailbox = new Mailbox('ops');
  private readonly counts: Record<string, number> = {};
  private readonly marches = new Map<number, March>();
  private readonly homes = new Map<string, Stronghold>();

  changed(changes: readonly Change[]): void {
    this.mailbox.tell(() => {
      for (const { before, after } of changes) {
        const row = (after ?? before)!;
        this.counts[row.kind] = (this.counts[row.kind] ?? 0) + Number(!!after) - Number(!!before);
        if (after?.kind === 'march') this.marches.set(row.id, after);
        else if (after?.kind === 'home') this.homes.set(after.guildId!, after);
        else if (row.kind === 'march') this.marches.delete(row.id);
        else if (row.kind === 'home') this.homes.delete(row.guildId!);
      }
    });
  }

  countRows(): Promise<Record<string, number>> {
    return this.mailbox.ask(() => ({ ...this.counts }));
  }

  /** Gives the guild of a march, or refuses if a recall would change nothing. */
  findRecallable(marchId: number): Promise<string> {
    return this.mailbox.ask(() => {
      const march = this.marches.get(marchId);
      if (!march) throw new Problem('not_found', `There is no march ${marchId}.`);
      if (!isHomebound(march, this.homes.get(march.guildId)!)) return march.guildId;
      const where = march.state === State.recruiting ? 'at home, and healing' : 'on its way home';
      throw new Problem('invalid_order', `March ${marchId} is already ${where}.`);
    });
  }
}
