import pg from 'pg';
import { CONNECT_TIMEOUT_MS } from './pool.js';

/** One connection of its own, for what Prisma's pool cannot do: session locks and scripts. */
export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also fails its queries and emits `end`, which is where callers learn of it.
  client.on('error', () => {});
  await client.connect();
  return client;
}

/** Keys of PostgreSQL's advisory locks. The first is the one that Prisma's own tools take. */
export const LOCKS = { migration: 72707369, folderOwner: 72707370, folderUser: 72707371 };
