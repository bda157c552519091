import type pg from 'pg';

interface Rights {
  role: string;
  name: string;
  /** Null if there is no such schema. */
  mayUse: boolean | null;
  mayCreateSchemas: boolean;
}

/** Makes a schema unless it exists. If this role may not, or may not make tables there, the error names the grant. */
export async function ensureSchema(client: pg.ClientBase, schema: string): Promise<void> {
  const { rows } = await client.query<Rights>(
    `SELECT quote_ident(current_user) AS role, quote_ident($1) AS name,
       has_database_privilege(current_database(), 'CREATE') AS "mayCreateSchemas",
       (SELECT has_schema_privilege(oid, 'USAGE') AND has_schema_privilege(oid, 'CREATE')
        FROM pg_namespace WHERE nspname = $1) AS "mayUse"`,
    [schema],
  );
  const { role, name, mayUse, mayCreateSchemas } = rows[0]!;
  if (mayUse) return;
  if (mayUse === null && mayCreateSchemas) {
    await client.query(`CREATE SCHEMA ${name}`);
    return;
  }
  const grant = `${mayUse === null ? `CREATE SCHEMA ${name}; ` : ''}GRANT USAGE, CREATE ON SCHEMA ${name} TO ${role};`;
  throw new Error(
    `The role ${role} may not make tables in the schema ${name}. Have the database's owner run: ${grant}`,
  );
}

/**
 * PostgreSQL asks for the right to make schemas even when `IF NOT EXISTS` finds one. Prisma's first migration
 * begins with that statement, so it is left out and `ensureSchema` does its work.
 */
export const withoutCreateSchema = (sql: string) => sql.replace(/^CREATE SCHEMA IF NOT EXISTS "\w+";?$/m, '');

/** This reads the system catalog, so it works whatever the role's rights in that schema. */
export async function hasTable(client: pg.ClientBase, schema: string, table: string): Promise<boolean> {
  const found = await client.query('SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = $2', [schema, table]);
  return found.rowCount === 1;
}
