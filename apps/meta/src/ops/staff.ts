import { randomUUID } from 'node:crypto';
import { hashPassword } from '#platform';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { paged, withoutId } from '../rules/collections.js';
import { change, type Handler, informed, read } from './desk.js';
import { requireChangeable, withOperator } from './sign-in.js';
import { callerOf, type Credential, type Operator, restaff, type Staff } from './staff-state.js';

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

export const staff = (database: Database): Handler[] => [
  read(admin.listStaff, (_, { staff }) => ({
    operators: staff.operators.map(operatorView),
    keys: staff.credentials.filter(({ name }) => name !== null).map((key) => keyView(staff, key)),
  })),

  informed(
    admin.createOperator,
    ({ password }) => hashPassword(password),
    ({ name, role }, { staff, now }, passwordHash) => {
      requireFree(staff.operators, name);
      const operator = { id: randomUUID(), name, role, passwordHash, createdAt: new Date(now) };
      const operators = [...staff.operators, operator];
      return { ...restaff(staff, { operators }), reply: operatorView(operator), target: name, details: { role } };
    },
  ),

  informed(
    admin.updateOperator,
    async ({ password }) => password && hashPassword(password),
    ({ id, role }, { staff, call }, newHash) => {
      const before = changeable(staff, id);
      const after = { ...before, role: role ?? before.role, passwordHash: newHash ?? before.passwordHash };
      const details = { role: after.role, newPassword: newHash !== undefined };
      return {
        ...withOperator(staff, before, after, call.sessionId),
        reply: operatorView(after),
        target: after.name,
        details,
      };
    },
  ),

  change(admin.removeOperator, ({ id }, { staff }) => ({
    target: changeable(staff, id).name,
    reply: {},
    ...restaff(staff, {
      operators: withoutId(staff.operators, id),
      credentials: staff.credentials.filter(({ operatorId }) => operatorId !== id),
    }),
  })),

  change(admin.createKey, ({ name, role, expiresAt }, { staff, now, call }) => {
    requireFree(staff.credentials, name);
    const operatorId = callerOf(staff, call.sessionId).operator.id;
    const times = { createdAt: new Date(now), expiresAt: expiresAt ? new Date(expiresAt) : null };
    const key = { id: randomUUID(), operatorId, name, role, ...times };
    return {
      ...restaff(staff, { credentials: [...staff.credentials, key] }),
      reply: { ...keyView(staff, key), token: '' },
      target: `key:${name}`,
      details: { role, expiresAt },
    };
  }),

  change(admin.revokeKey, ({ id }, { staff }) => {
    const name = staff.credentials.find((key) => key.id === id)?.name;
    if (!name) throw new Problem('not_found', `There is no API key ${id}.`);
    return { ...restaff(staff, { credentials: withoutId(staff.credentials, id) }), reply: {}, target: `key:${name}` };
  }),

  read(admin.listAudit, async ({ operator, target, cursor, limit }) => {
    const rows = await database.auditEntry.findMany({
      where: { operator, target, id: { lt: cursor === undefined ? undefined : +cursor } },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const [page, next] = paged(rows, limit, ({ id }) => `${id}`);
    const items = page.map((row) => ({
      ...row,
      id: Number(row.id),
      at: row.at.toISOString(),
      details: row.details as Record<string, unknown>,
    }));
    return { items, next };
  }),
];
