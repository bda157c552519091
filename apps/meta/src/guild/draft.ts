import { writer } from '#actors';
import { slugOf } from '../alliances/state.js';
import { refillsBefore } from '../economy/refills.js';
import type { Cause, Holdings } from '../ledger/book.js';
import { BaseDraft } from '../rules/draft.js';
import type { GuildDocument, GuildState } from './state.js';

const writeGuild = writer<{ slug: string; document: GuildDocument }>({
  columns: { slug: 'text', document: 'jsonb' },
  key: () => '',
  sql: (source) => `
    INSERT INTO guilds (id, name, slug, document) SELECT actor, document ->> 'name', slug, document FROM ${source}
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, slug = excluded.slug, document = excluded.document`,
});

export class Draft extends BaseDraft<GuildState> {
  /** What time has refilled enters the ledger when its currency is next touched. */
  override post(changes: Holdings, cause: Cause): void {
    const due = refillsBefore(this, changes);
    if (due) {
      super.post(due.gains, { reason: 'refill' });
      this.update({ refilledAt: due.refilledAt });
    }
    super.post(changes, cause);
  }

  protected store(document: GuildDocument) {
    return writeGuild({ slug: slugOf(document.name), document });
  }
}
