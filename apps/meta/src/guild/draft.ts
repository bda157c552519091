import { writer } from '#actors';
import { refillsBefore } from '../economy/refills.js';
import type { Cause, Holdings } from '../ledger/book.js';
import { BaseDraft } from '../rules/draft.js';
import type { GuildDocument, GuildState } from './state.js';

const writeGuild = writer<{ document: GuildDocument }>({
  columns: { document: 'jsonb' },
  key: () => '',
  sql: (source) => `
    INSERT INTO guilds (id, name, document) SELECT actor, document ->> 'name', document FROM ${source}
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, document = excluded.document`,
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
    return writeGuild({ document });
  }
}
