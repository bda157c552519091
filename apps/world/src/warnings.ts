import type { IncomingView } from '#plugins/world/contract';
import { type Change, isAttack, isSite, type March, pointOf, type Site, threatens } from '#worldmap';
import { RowIndex } from './row-index.js';
import { arrivalOf } from './views.js';

interface Warning {
  /** The guild that holds the target. */
  readonly guildId: string;
  readonly march: IncomingView;
}

/** One warning's change. It has ended if there is no `after`. */
export interface WarningChange {
  readonly before: Warning | undefined;
  readonly after: Warning | undefined;
}

/** The marches that are coming for what guilds hold. It follows from the committed rows, so nothing of it is stored. */
export class Warnings {
  private readonly held = new Map<number, Site>();
  private readonly attackers = new RowIndex((row) =>
    row.kind === 'march' && row.order && isAttack(row.order) ? row.order.siteId : undefined,
  );
  private readonly byMarch = new Map<number, Warning>();

  /** The marches that are coming for a site. */
  against(siteId: number): IncomingView[] {
    return this.attackers.of(siteId).flatMap(({ id }) => this.byMarch.get(id)?.march ?? []);
  }

  apply(change: Change, now: number): WarningChange[] {
    const { before, after } = change;
    const row = (after ?? before)!;
    if (row.kind === 'march') {
      this.attackers.apply(change);
      return this.update(row.id, after as March | undefined, now);
    }
    if (!isSite(row)) return [];
    if (after && row.guildId) this.held.set(row.id, row);
    else this.held.delete(row.id);
    return this.attackers.of(row.id).flatMap((march) => this.update(march.id, march as March, now));
  }

  private update(marchId: number, march: March | undefined, now: number): WarningChange[] {
    const before = this.byMarch.get(marchId);
    const after = march && this.warningOf(march, before, now);
    if (JSON.stringify(before) === JSON.stringify(after)) return [];
    if (after) this.byMarch.set(marchId, after);
    else this.byMarch.delete(marchId);
    return [{ before, after }];
  }

  private warningOf(march: March, last: Warning | undefined, now: number): Warning | undefined {
    const site = this.held.get(march.order?.siteId ?? 0);
    if (!site || !threatens(march, site)) return undefined;
    const known = last?.march.target.id === site.id ? last.march : undefined;
    // The first warning waits for the route, and so for the time of arrival.
    if (march.wants && !known) return undefined;
    const isThere = march.path.length === 1 && !march.wants;
    return {
      guildId: site.guildId!,
      march: {
        marchId: march.id,
        guildId: march.guildId,
        order: march.order!.type,
        target: { id: site.id, kind: site.kind, ...pointOf(site.tile) },
        arriveAt: isThere ? Math.min(now, known?.arriveAt ?? now) : arrivalOf(march),
      },
    };
  }
}
