import { writer } from '#actors';
import { Problem } from '#protocol';
import { slugOf } from '../alliances/state.js';
import { refillsBefore } from '../economy/refills.js';
import { type Cause, type Holdings, times } from '../ledger/book.js';
import { BaseDraft } from '../rules/draft.js';
import type { GuildDocument, GuildState } from './state.js';

const writeGuild = writer<{ slug: string; document: GuildDocument }>({
  columns: { slug: 'text', document: 'jsonb' },
  key: () => '',
  sql: (source) => `
    INSERT INTO guilds (id, name, slug, document) SELECT actor, document ->> 'name', slug, document FROM ${source}
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, slug = excluded.slug, document = excluded.document`,
});

/** The reason of goods that come back with a refused message. */
export const RETURNED = 'returned';

export class Draft extends BaseDraft<GuildState> {
  /** What time has refilled enters the ledger when its currency is next touched. */
  override post(changes: Holdings, cause: Cause): void {
    if (this.document.deletedAt !== null) return this.postToDeleted(changes, cause);
    const due = refillsBefore(this, changes);
    if (due) {
      super.post(due.gains, { reason: 'refill' });
      this.update({ refilledAt: due.refilledAt });
    }
    super.post(changes, cause);
  }

  /** Posts all holdings out. */
  forfeit(): void {
    super.post(times(this.document.holdings, -1), { reason: 'guild.deleted' });
  }

  protected store(document: GuildDocument) {
    return writeGuild({ slug: slugOf(document.name), document });
  }

  /** Its own goods have nowhere else to go, so they are taken in and written off. */
  private postToDeleted(changes: Holdings, cause: Cause): void {
    if (Object.values(changes).every((amount) => amount === 0)) return;
    if (cause.reason !== RETURNED && cause.reason !== 'battle.refund')
      throw new Problem('not_found', `Guild ${this.id} has been deleted.`);
    super.post(changes, cause);
    this.forfeit();
  }
}
