import { hash as digest, randomUUID, timingSafeEqual } from 'node:crypto';
import { CHECK_PASSWORD, IDENTIFY, hashPassword, passwordMatches } from '#platform';
import { type InputOf, LIMITS, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { withId, withoutId } from '../rules/collections.js';
import { answer, change, type Handler, informed, read, type Visit } from './desk.js';
import { callerOf, FIRST_OPERATOR, hasExpired, type Operator, restaff, type Staff } from './staff-state.js';

const SESSIONS_PER_OPERATOR = 64;

const wrong = () => new Problem('unauthenticated', 'The name or the password is wrong.');

function identify(_: unknown, { staff, call }: Visit) {
  const { name, role } = callerOf(staff, call.sessionId);
  return { name, role };
}

export function requireChangeable({ id }: Operator): void {
  if (id !== FIRST_OPERATOR.id) return;
  throw new Problem('in_use', 'The operator "admin" stays as it is. GUILDHALL_ADMIN_PASSWORD sets its password.');
}

/** A new password ends every session but the one that set it. */
export function withOperator(staff: Staff, before: Operator, after: Operator, sessionId: string | undefined) {
  const credentials = staff.credentials.filter(
    ({ id, operatorId, name }) =>
      after.passwordHash === before.passwordHash || operatorId !== after.id || name !== null || id === sessionId,
  );
  return restaff(staff, { operators: withId(staff.operators, after), credentials });
}

function requireSession({ staff, call }: Visit): Operator {
  const { name, operator } = callerOf(staff, call.sessionId);
  if (name !== operator.name) throw new Problem('forbidden', 'An API key has no session and no password.');
  return operator;
}

export const signIn = (firstPassword: string): Handler[] => [
  answer(IDENTIFY, identify),
  read(admin.whoAmI, identify),

  // A read, so that no run of wrong guesses holds up the desk's other work.
  answer(CHECK_PASSWORD, async ({ name, password }: InputOf<typeof admin.signIn>, { staff }) => {
    const stored = staff.operators.find((operator) => operator.name === name)?.passwordHash;
    // Every name costs one hash, so that the time taken does not tell which exist.
    const fits = await passwordMatches(stored, password);
    const isFirst = timingSafeEqual(digest('sha256', password, 'buffer'), digest('sha256', firstPassword, 'buffer'));
    if (name === FIRST_OPERATOR.name ? !isFirst : !fits) throw wrong();
    return name;
  }),

  change(admin.signIn, (_, { staff, now, call }) => {
    const operator = staff.operators.find(({ name }) => name === call.by);
    if (!operator) throw wrong();
    const { id: operatorId, name, role } = operator;
    const expiresAt = new Date(now + LIMITS.operatorSessionHours * 3600_000);
    const session = { id: randomUUID(), operatorId, name: null, role: null, createdAt: new Date(now), expiresAt };
    const sessions = staff.credentials.filter((other) => other.operatorId === operatorId && other.name === null);
    const ended = sessions.filter(
      (other, place) => hasExpired(other) || place <= sessions.length - SESSIONS_PER_OPERATOR,
    );
    return {
      ...restaff(staff, { credentials: [...staff.credentials.filter((other) => !ended.includes(other)), session] }),
      // The gateway seals the token.
      reply: { id: session.id, name, role, token: '', expiresAt: expiresAt.toISOString() },
    };
  }),

  change(admin.signOut, (_, visit) => {
    requireSession(visit);
    return {
      reply: {},
      ...restaff(visit.staff, { credentials: withoutId(visit.staff.credentials, visit.call.sessionId!) }),
    };
  }),

  informed(
    admin.changePassword,
    async ({ current, password }, visit) => {
      const operator = requireSession(visit);
      requireChangeable(operator);
      if (!(await passwordMatches(operator.passwordHash, current)))
        throw new Problem('forbidden', 'The current password is wrong.');
      return { operator, passwordHash: await hashPassword(password) };
    },
    (_, { staff, call }, { operator, passwordHash }) => ({
      ...withOperator(staff, operator, { ...operator, passwordHash }, call.sessionId),
      reply: {},
      target: operator.name,
    }),
  ),
];
