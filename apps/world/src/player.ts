import type { PushBus } from '#platform';
import type { worldContract } from '#plugins/world/contract';
import { type OutputOf, Problem } from '#protocol';
import { type Change, isSite, type Stronghold } from '#worldmap';
import { RowIndex } from './row-index.js';
import { Mailbox } from './mailbox.js';
import { marchView, rowViews } from './views.js';
import { type WarningChange, Warnings } from './warnings.js';

/** Each guild's own things on the map. It tells a guild what becomes of its marches, and of those that come for it. */
export class PlayerActor {
  private readonly mailbox = new Mailbox('player');
  private readonly copy = new RowIndex((row) => (row.kind === 'march' || isSite(row) ? row.guildId : undefined));
  private readonly warnings = new Warnings();

  constructor(
    private readonly worldId: string,
    private readonly bus: PushBus,
  ) {}

  changed(changes: readonly Change[], now: number, quietly = false): void {
    this.mailbox.tell(() => {
      for (const change of changes) {
        this.copy.apply(change);
        for (const warning of this.warnings.apply(change, now)) if (!quietly) this.warn(warning, now);
        const { after } = change;
        if (quietly || after?.kind !== 'march' || !this.bus.mayHear(after.guildId)) continue;
        this.bus.notify([after.guildId], {
          event: 'march.changed',
          data: { worldId: this.worldId, march: marchView(after, now) },
        });
      }
    });
  }

  home(guildId: string, now: number): Promise<OutputOf<typeof worldContract.operations.getHome>> {
    return this.mailbox.ask(() => {
      const rows = this.copy.of(guildId);
      const sites = rowViews(rows.filter(isSite));
      const home = sites.find(({ kind }) => kind === 'home');
      if (!home) throw new Problem('not_found', 'The guild has not joined this world.');
      const marches = rows.flatMap((row) => (row.kind === 'march' ? marchView(row, now) : []));
      const { nextMoveAt = 0 } = rows.find(({ id }) => id === home.id) as Stronghold;
      return {
        now,
        home,
        marches,
        holdings: sites.filter((site) => site !== home),
        incoming: sites.flatMap(({ id }) => this.warnings.against(id)),
        nextMoveAt: nextMoveAt > now ? nextMoveAt : null,
      };
    });
  }

  private warn({ before, after }: WarningChange, now: number): void {
    const { worldId, bus } = this;
    if (before && before.guildId !== after?.guildId) {
      const { marchId, arriveAt } = before.march;
      const calledOff = arriveAt === null || arriveAt > now;
      bus.notify([before.guildId], { event: 'march.incomingEnded', data: { worldId, marchId, calledOff } });
    }
    if (after) bus.notify([after.guildId], { event: 'march.incoming', data: { worldId, march: after.march } });
  }
}
