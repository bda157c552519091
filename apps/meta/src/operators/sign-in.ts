import { hash as digest, randomUUID, timingSafeEqual } from 'node:crypto';
import { HOUR_MS } from '#content';
import { CHECK_PASSWORD, hashPassword, IDENTIFY, passwordMatches } from '#platform';
import { type InputOf, LIMITS, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { withId, withoutId } from '#server';
import { command, commandWithLookup, type Handler, type OperatorDraft, type OperatorReader, query } from './context.js';
import { callerOf, FIRST_OPERATOR, hasExpired, type Operator } from './staff-state.js';

const SESSIONS_PER_OPERATOR = 64;

const wrong = () => new Problem('unauthenticated', 'The name or the password is wrong.');

function identify({ staff, call }: OperatorReader) {
  const { name, role } = callerOf(staff, call.sessionId);
  return { name, role };
}

export function requireChangeable({ id }: Operator): void {
  if (id !== FIRST_OPERATOR.id) return;
  throw new Problem('in_use', 'The operator "admin" stays as it is. GUILDHALL_ADMIN_PASSWORD sets its password.');
}

/** A new password ends every session but the one that set it. */
export function changeOperator(draft: OperatorDraft, before: Operator, after: Operator): void {
  const { staff, call } = draft;
  const credentials = staff.credentials.filter(
    ({ id, operatorId, name }) =>
      after.passwordHash === before.passwordHash || operatorId !== after.id || name !== null || id === call.sessionId,
  );
  draft.remember({ operators: withId(staff.operators, after), credentials });
}

function requireSession({ staff, call }: OperatorReader): Operator {
  const { name, operator } = callerOf(staff, call.sessionId);
  if (name !== operator.name) throw new Problem('forbidden', 'An API key has no session and no password.');
  return operator;
}

export const signIn = (firstPassword: string): Handler[] => [
  { op: IDENTIFY, query: identify },
  query(admin.whoAmI, identify),

  {
    op: CHECK_PASSWORD,
    // A query, so that no run of wrong guesses holds up the actor's other work.
    async query({ staff }, { name, password }: InputOf<typeof admin.signIn>) {
      const stored = staff.operators.find((operator) => operator.name === name)?.passwordHash;
      // Every name costs one hash, so that the time taken does not tell which exist.
      const fits = await passwordMatches(stored, password);
      const isFirst = timingSafeEqual(digest('sha256', password, 'buffer'), digest('sha256', firstPassword, 'buffer'));
      if (name === FIRST_OPERATOR.name ? !isFirst : !fits) throw wrong();
      return name;
    },
  },

  command(admin.signIn, (draft) => {
    const { staff, now, call } = draft;
    const operator = staff.operators.find(({ name }) => name === call.by);
    if (!operator) throw wrong();
    const { id: operatorId, name, role } = operator;
    const expiresAt = new Date(now + LIMITS.operatorSessionHours * HOUR_MS);
    const session = { id: randomUUID(), operatorId, name: null, role: null, createdAt: new Date(now), expiresAt };
    const sessions = staff.credentials.filter((other) => other.operatorId === operatorId && other.name === null);
    const ended = sessions.filter(
      (other, place) => hasExpired(other) || place <= sessions.length - SESSIONS_PER_OPERATOR,
    );
    draft.remember({ credentials: [...staff.credentials.filter((other) => !ended.includes(other)), session] });
    // The gateway turns this id into a signed token.
    return { id: session.id, name, role, token: '', expiresAt: expiresAt.toISOString() };
  }),

  command(admin.signOut, (draft) => {
    requireSession(draft);
    draft.remember({ credentials: withoutId(draft.staff.credentials, draft.call.sessionId!) });
    return {};
  }),

  commandWithLookup(
    admin.changePassword,
    async (reader, { current, password }) => {
      const operator = requireSession(reader);
      requireChangeable(operator);
      if (!(await passwordMatches(operator.passwordHash, current)))
        throw new Problem('forbidden', 'The current password is wrong.');
      return hashPassword(password);
    },
    (draft, _, passwordHash) => {
      const operator = requireSession(draft);
      changeOperator(draft, operator, { ...operator, passwordHash });
      draft.audit({ target: operator.name });
      return {};
    },
  ),
];
