import pg, { type PoolConfig } from 'pg';
import { columnTypes } from './column-types.js';
import { parseDatabaseUrl, sessionSettings } from './database-url.js';

export const CONNECT_TIMEOUT_MS = 5000;
/** PostgreSQL ends a transaction that is idle for this long, or a frozen process would hold its locks for ever. */
const IDLE_TRANSACTION_MS = 5000;
/**
 * Each connection keeps a plan for each prepared statement, and lists of varying length produce endless new statements.
 */
const MAX_PREPARED = 200;

export interface DatabaseOptions {
  connections?: number;
  statementTimeoutMs?: number;
  /** `SET` statements for each connection. */
  tuning?: string;
}

/**
 * Returns a function that names a prepared statement. Past the limit the name is empty, so the statement is not
 * prepared.
 */
export function statementNamer(prefix = 's', most = MAX_PREPARED): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  return ({ sql }) => {
    if (names.size < most && !names.has(sql)) names.set(sql, `${prefix}${names.size}`);
    return names.get(sql) ?? '';
  };
}

export function poolConfig(url: string, options: DatabaseOptions): PoolConfig {
  const { connections = 8, statementTimeoutMs = 15_000, tuning = '' } = options;
  const { connectionString, schema } = parseDatabaseUrl(url);
  return {
    connectionString,
    max: connections,
    idleTimeoutMillis: 0,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // This client-side timeout covers a server that is too unresponsive to report its own.
    query_timeout: statementTimeoutMs + CONNECT_TIMEOUT_MS,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits this, though its types say void.
    onConnect(client) {
      // The pool stops listening a moment before a transaction starts to, and an unheard error ends the process.
      client.on('error', () => {});
      return client.query(`
            ${sessionSettings(schema)}; SET jit = off; SET statement_timeout = ${statementTimeoutMs};
            SET idle_in_transaction_session_timeout = ${Math.min(statementTimeoutMs, IDLE_TRANSACTION_MS)}; ${tuning}`);
    },
  };
}

export function openPool(url: string, options: DatabaseOptions): pg.Pool {
  // An error here means that an idle connection broke, and the pool replaces it.
  return new pg.Pool(poolConfig(url, options)).on('error', () => {});
}

/** Returns a function that runs SQL on the pool as a prepared statement, and gives its rows. */
export function preparedQueries(pool: pg.Pool, nameOf = statementNamer()) {
  return async <Rows>(text: string, values: unknown[]): Promise<Rows> =>
    (await pool.query({ name: nameOf({ sql: text }), text, values, types: columnTypes })).rows as Rows;
}

export type PreparedQueries = ReturnType<typeof preparedQueries>;
