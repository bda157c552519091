// Making a PostgreSQL takes seconds and copying a database does not, so a process's servers share one PostgreSQL.
import { migrate, readBackup, withConnection } from '#store';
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
  readonly drop: () => Promise<void>;
}

/** A game with the kernel's tables: an empty one, or that of a backup file. */
export async function createTestDatabase(backupFile?: string): Promise<TestDatabase> {
  const backup = backupFile === undefined ? undefined : await readBackup(backupFile);
  const postgres = await (postgresUrl ??= startPostgres());
  const name = `game_${++copies}`;
  const url = urlOf(postgres, name);
  await execute(postgres, `CREATE DATABASE ${name} TEMPLATE ${backup ? 'template0' : TEMPLATE}`);
  await backup?.restoreInto(url).then(() => migrate(url));
  return { url, drop: () => execute(postgres, `DROP DATABASE ${name} WITH (FORCE)`) };
}
