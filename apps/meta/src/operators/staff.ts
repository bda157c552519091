import { randomUUID } from 'node:crypto';
import { hashPassword } from '#platform';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { withoutId } from '#server';
import { deadlineCheck } from '../drafts/deadlines.js';
import { command, commandWithLookup, type Handler, query } from './context.js';
import { changeOperator, requireChangeable } from './sign-in.js';
import { callerOf, type Credential, type Operator, type Staff } from './staff-state.js';

const operatorView = ({ id, name, role, createdAt }: Operator) => ({
  id,
  name,
  role,
  createdAt: createdAt.toISOString(),
});

const keyView = ({ operators }: Staff, { id, operatorId, name, role, createdAt, expiresAt }: Credential) => ({
  id,
  name: name!,
  role: role!,
  createdBy: operators.find((operator) => operator.id === operatorId)?.name ?? '',
  createdAt: createdAt.toISOString(),
  expiresAt: expiresAt?.toISOString() ?? null,
});

function changeable({ operators }: Staff, id: string): Operator {
  const operator = operators.find((other) => other.id === id);
  if (!operator) throw new Problem('not_found', `There is no operator ${id}.`);
  requireChangeable(operator);
  return operator;
}

function requireFree(named: readonly { name: string | null }[], name: string): void {
  if (named.some((other) => other.name === name)) throw new Problem('name_taken', `"${name}" is taken.`);
}

const refusePastExpiry = deadlineCheck(admin.createKey);

export const staff: Handler[] = [
  query(admin.listStaff, ({ staff }) => ({
    operators: staff.operators.map(operatorView),
    keys: staff.credentials.filter(({ name }) => name !== null).map((key) => keyView(staff, key)),
  })),

  commandWithLookup(
    admin.createOperator,
    (_, { password }) => hashPassword(password),
    (draft, { name, role }, passwordHash) => {
      const { operators } = draft.staff;
      requireFree(operators, name);
      const operator = { id: randomUUID(), name, role, passwordHash, createdAt: new Date(draft.now) };
      draft.remember({ operators: [...operators, operator] });
      draft.audit({ target: name, details: { role } });
      return operatorView(operator);
    },
  ),

  commandWithLookup(
    admin.updateOperator,
    async (_, { password }) => password && hashPassword(password),
    (draft, { id, role, replaces }, newHash) => {
      const before = changeable(draft.staff, id);
      if (replaces && replaces !== before.role)
        throw new Problem(
          'version_mismatch',
          `The role of ${before.name} has changed meanwhile. It is now ${before.role}.`,
        );
      const after = { ...before, role: role ?? before.role, passwordHash: newHash ?? before.passwordHash };
      changeOperator(draft, before, after);
      draft.audit({ target: after.name, details: { role: after.role, newPassword: newHash !== undefined } });
      return operatorView(after);
    },
  ),

  command(admin.removeOperator, (draft, { id }) => {
    const { staff } = draft;
    draft.audit({ target: changeable(staff, id).name });
    draft.remember({
      operators: withoutId(staff.operators, id),
      credentials: staff.credentials.filter(({ operatorId }) => operatorId !== id),
    });
    return {};
  }),

  command(admin.createKey, (draft, { name, role, expiresAt }) => {
    const { staff, now, call } = draft;
    refusePastExpiry({ expiresAt }, now);
    requireFree(staff.credentials, name);
    const operatorId = callerOf(staff, call.sessionId).operator.id;
    const times = { createdAt: new Date(now), expiresAt: expiresAt ? new Date(expiresAt) : null };
    const key = { id: randomUUID(), operatorId, name, role, ...times };
    draft.remember({ credentials: [...staff.credentials, key] });
    draft.audit({ target: `key:${name}`, details: { role, expiresAt } });
    return { ...keyView(staff, key), token: '' };
  }),

  command(admin.revokeKey, (draft, { id }) => {
    const { credentials } = draft.staff;
    const name = credentials.find((key) => key.id === id)?.name;
    if (!name) throw new Problem('not_found', `There is no API key ${id}.`);
    draft.remember({ credentials: withoutId(credentials, id) });
    draft.audit({ target: `key:${name}` });
    return {};
  }),
];
