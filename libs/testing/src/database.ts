// Making a PostgreSQL takes seconds and copying a database does not, so a process's servers share one PostgreSQL.
import { migrate, withConnection } from '#store';
import { startStoppablePostgres } from '#store/scratch';

const TEMPLATE = 'guildhall';

let postgresUrl: Promise<string> | undefined;
let copies = 0;

const urlOf = (postgres: string, name: string) => Object.assign(new URL(postgres), { pathname: name }).href;

const execute = (url: string, ...statements: string[]) =>
  withConnection(url, async (client) => {
    for (const statement of statements) await client.query(statement);
  });

/** It does not keep this process alive, and is stopped and deleted when the process ends. */
async function startPostgres(): Promise<string> {
  const { url } = await startStoppablePostgres();
  await execute(url, 'ALTER SYSTEM SET fsync = off', 'SELECT pg_reload_conf()', `CREATE DATABASE ${TEMPLATE}`);
  await migrate(urlOf(url, TEMPLATE));
  return url;
}

export interface TestDatabase {
  readonly url: string;
  drop(): Promise<void>;
}

/** An empty game, with the kernel's tables. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const postgres = await (postgresUrl ??= startPostgres());
  const name = `game_${++copies}`;
  await execute(postgres, `CREATE DATABASE ${name} TEMPLATE ${TEMPLATE}`);
  return { url: urlOf(postgres, name), drop: () => execute(postgres, `DROP DATABASE ${name} WITH (FORCE)`) };
}
