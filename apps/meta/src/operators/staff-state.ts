import { writer } from '#actors';
import { type Caller, now } from '#platform';
import { Problem } from '#protocol';
import { type OperatorRole, reaches } from '#protocol/admin';
import type { Database } from '#store';

/** Its password is a setting, and it can be neither changed nor removed, so that nobody is ever locked out. */
export const FIRST_OPERATOR = { id: '00000000-0000-4000-8000-000000000001', name: 'admin', role: 'admin' } as const;

export interface Operator extends Caller {
  readonly id: string;
  readonly passwordHash: string | null;
  readonly createdAt: Date;
}

/** With a name and a role, an API key; without, a session. */
export interface Credential {
  readonly id: string;
  readonly operatorId: string;
  readonly name: string | null;
  readonly role: OperatorRole | null;
  readonly createdAt: Date;
  readonly expiresAt: Date | null;
}

export interface Staff {
  readonly operators: readonly Operator[];
  readonly credentials: readonly Credential[];
}

export async function loadStaff(database: Database): Promise<Staff> {
  await database.operator.createMany({ data: { ...FIRST_OPERATOR, createdAt: new Date(now()) }, skipDuplicates: true });
  const orderBy = { createdAt: 'asc' } as const;
  const [operators, credentials] = await Promise.all([
    database.operator.findMany({ orderBy }),
    database.credential.findMany({ orderBy }),
  ]);
  return { operators, credentials } as Staff;
}

export const hasExpired = ({ expiresAt }: Credential) => expiresAt !== null && +expiresAt <= now();

export function callerOf({ operators, credentials }: Staff, credentialId = ''): Caller & { operator: Operator } {
  const credential = credentials.find(({ id }) => id === credentialId);
  const operator = operators.find(({ id }) => id === credential?.operatorId);
  if (!credential || !operator || hasExpired(credential)) {
    throw new Problem('session_ended', 'This session or API key has expired or been ended.');
  }
  const { name } = credential;
  // A demoted operator must not keep the old role through a key.
  const role = credential.role && reaches(operator.role, credential.role) ? credential.role : operator.role;
  return { name: name === null ? operator.name : `key:${name}`, role, operator };
}

/** Without a name, the row is deleted. */
const writeOperator = writer<{ id: string } & Partial<Operator>>({
  columns: { id: 'uuid', name: 'text', role: 'text', passwordHash: 'text', createdAt: 'timestamptz' },
  key: ({ id }) => id,
  sql: (source) => [
    `INSERT INTO operators (id, name, role, password_hash, created_at)
     SELECT id, name, role, "passwordHash", "createdAt" FROM ${source} WHERE name IS NOT NULL
     ON CONFLICT (id) DO UPDATE SET role = excluded.role, password_hash = excluded.password_hash`,
    `DELETE FROM operators o USING ${source} r WHERE r.name IS NULL AND o.id = r.id`,
  ],
});

/** Without an operator, the row is deleted. */
const writeCredential = writer<{ id: string } & Partial<Credential>>({
  columns: {
    id: 'uuid',
    operatorId: 'uuid',
    name: 'text',
    role: 'text',
    createdAt: 'timestamptz',
    expiresAt: 'timestamptz',
  },
  key: ({ id }) => id,
  sql: (source) => [
    `INSERT INTO credentials (id, operator_id, name, role, created_at, expires_at)
     SELECT id, "operatorId", name, role, "createdAt", "expiresAt" FROM ${source} WHERE "operatorId" IS NOT NULL`,
    `DELETE FROM credentials c USING ${source} r WHERE r."operatorId" IS NULL AND c.id = r.id`,
  ],
});

/** The writes that lead from one state to the next. */
export function staffWrites(before: Staff, state: Staff) {
  const difference = <Row extends { id: string }>(old: readonly Row[], rows: readonly Row[]) => [
    ...rows.filter((row) => !old.includes(row)),
    ...old.filter(({ id }) => !rows.some((row) => row.id === id)).map(({ id }) => ({ id })),
  ];
  return [
    ...difference(before.operators, state.operators).map(writeOperator),
    ...difference(before.credentials, state.credentials).map(writeCredential),
  ];
}
