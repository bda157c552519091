import type { TeamSpec } from '#content';
import { Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import type { GuildDocument } from '../guild/state.js';
import type { Cause, Holdings } from '../ledger/book.js';
import { stillOwned } from '../roster/owned.js';

/** What the guild still owns of its stored defence, or null if no unit is left. */
export function defenceOf({ defence, holdings }: Pick<GuildDocument, 'defence' | 'holdings'>): TeamSpec | null {
  const team = defence && stillOwned(defence, holdings);
  return team?.units.length ? team : null;
}

/** Posts a sale or a dismissal, unless it takes the last defender: nobody could attack the guild's rating then. */
export function postKeepingDefence(draft: Draft, changes: Holdings, cause: Cause): void {
  const defended = defenceOf(draft.document) !== null;
  draft.post(changes, cause);
  if (defended && !defenceOf(draft.document)) {
    throw new Problem('in_use', 'The last unit of the arena defence needs this. Store another defence first.');
  }
}
