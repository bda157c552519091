import { writer } from '#actors';
import {
  CHANGE_PASSWORD,
  ECHO,
  EMAIL,
  type NewPassword,
  OPEN_BY_PASSWORD,
  type PasswordProof,
  RESET_PASSWORD,
  stampOf,
} from '#platform';
import { Problem } from '#protocol';
import type { Database, IdentityRow } from '#store';
import { type Handler, message } from '../guild/handlers.js';
import type { ReadContext } from '../guild/read-context.js';
import { identitiesOf } from './identities.js';
import { endSessions } from './session-rows.js';
import { open } from './sessions.js';
import { suspendLinks } from './suspension.js';

const writePassword = writer<{ passwordHash: string }>({
  columns: { passwordHash: 'text' },
  sql: (source) => `
    UPDATE identities SET password_hash = r."passwordHash" FROM ${source} r WHERE guild_id = r.actor AND provider = '${EMAIL}'`,
});

/** Undefined if the guild has no password. */
function stampIn(identities: IdentityRow[]): string | undefined {
  const passwordHash = identities.find(({ provider }) => provider === EMAIL)?.passwordHash;
  return passwordHash ? stampOf(passwordHash) : undefined;
}

export function passwords(database: Database): Handler[] {
  const lookup = ({ id }: ReadContext) => identitiesOf(database, id);

  return [
    {
      op: OPEN_BY_PASSWORD,
      lookup,
      command(draft, { stamp }: PasswordProof, identities: IdentityRow[]) {
        if (stamp !== stampIn(identities))
          throw new Problem('invalid_credentials', 'The password has just been changed.');
        return open(draft);
      },
    },
    {
      op: CHANGE_PASSWORD,
      lookup,
      command(draft, { stamp, passwordHash }: NewPassword, identities: IdentityRow[]) {
        const current = stampIn(identities);
        if (!current) throw new Problem('not_found', 'The guild has no password. Link an email address first.');
        if (stamp !== current) throw new Problem('forbidden', 'The present password is wrong.');
        draft.writes.push(writePassword({ passwordHash }));
        endSessions(draft, draft.context.call?.sessionId);
        return {};
      },
    },
    {
      op: RESET_PASSWORD,
      lookup,
      command(draft, { stamp, passwordHash }: NewPassword, identities: IdentityRow[]) {
        if (stamp !== stampIn(identities.filter(({ verifiedAt }) => verifiedAt)))
          throw new Problem('invalid_credentials', 'The token is spent or has expired. Ask for another.');
        draft.writes.push(writePassword({ passwordHash }));
        endSessions(draft);
        suspendLinks(draft, identities);
        return {};
      },
    },
    message(ECHO, (_, input) => input),
  ];
}
