// A password is often reset because a stranger has it, and that stranger may have linked a device or a token.
// Those are suspended and not removed: an honest player's device would otherwise be given a new, empty guild.
import { EMAIL } from '#platform';
import type { IdentityRow } from '#store';
import type { GuildDraft } from '../guild/draft.js';
import type { GuildDocument } from '../guild/state.js';

export const predatesReset = ({ resetAt }: GuildDocument, linkedAt: number): boolean =>
  resetAt !== null && linkedAt <= resetAt;

export const isSuspended = (document: GuildDocument, row: Pick<IdentityRow, 'provider' | 'createdAt'>): boolean =>
  row.provider !== EMAIL && predatesReset(document, +row.createdAt);

/** Returns a time after the last password reset, even if the process that made the reset had a faster clock. */
export const linkTime = ({ now, document }: GuildDraft): Date => new Date(Math.max(now, (document.resetAt ?? 0) + 1));

export function suspendLinks(draft: GuildDraft, identities: readonly IdentityRow[]): void {
  draft.update({ resetAt: Math.max(+linkTime(draft), ...identities.map(({ createdAt }) => +createdAt)) });
}
