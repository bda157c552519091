import pg from 'pg';
import { parseDatabaseUrl, sessionSettings } from './database-url.js';
import { codeOf, reasonOf } from './errors.js';
import { CONNECT_TIMEOUT_MS } from './pool.js';

const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

/** Opens a dedicated connection, for session locks and scripts, which Prisma's pool cannot run. */
export async function connect(url: string): Promise<pg.Client> {
  const { connectionString, schema } = parseDatabaseUrl(url);
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also fails its queries and emits `end`, which is where callers learn of it.
  client.on('error', () => {});
  try {
    await client.connect();
    await client.query(sessionSettings(schema));
  } catch (error) {
    await client.end();
    throw error;
  }
  return client;
}

/** Runs `work` on a new connection, and closes it. Connection errors are worded for the user of the command. */
export async function withConnection<Result>(url: string, work: (client: pg.Client) => Promise<Result>) {
  const client = await connect(url).catch((cause: unknown) => {
    const hint = UNKNOWN_AUTHORITY.test(codeOf(cause) ?? '')
      ? ". Add sslrootcert=FILE to DATABASE_URL, naming the certificate of the server's authority."
      : '';
    throw new Error(`Cannot connect to PostgreSQL: ${reasonOf(cause)}${hint}`, { cause });
  });
  return work(client).finally(() => client.end());
}

/** Keys of PostgreSQL's advisory locks. The first is the one that Prisma's own tools take. */
export const LOCKS = { migration: 72707369, folderOwner: 72707370, folderUser: 72707371 };
