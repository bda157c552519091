import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from './generated/client.js';

export const CONNECT_TIMEOUT_MS = 5000;
/** A process that freezes inside a transaction would keep its locks for ever. */
const STANDSTILL_MS = 5000;
/** Each connection keeps a plan for each prepared text, and lists of varying length make texts without end. */
const MAX_PREPARED = 200;

export interface DatabaseOptions {
  connections?: number;
  statementTimeoutMs?: number;
  /** `SET` statements for each connection. */
  tuning?: string;
}

function statementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  return ({ sql }) => {
    if (names.size < MAX_PREPARED && !names.has(sql)) names.set(sql, `s${names.size}`);
    return names.get(sql) ?? '';
  };
}

/** The deployment's PostgreSQL. A class, so that it also serves as the injection token. */
export class Database extends PrismaClient {
  constructor(url: string, { connections = 8, statementTimeoutMs = 15_000, tuning = '' }: DatabaseOptions = {}) {
    // The adapter hears the errors of idle connections, and the pool replaces them.
    const adapter = new PrismaPg(
      {
        connectionString: url,
        max: connections,
        idleTimeoutMillis: 0,
        keepAlive: true,
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
        // For a server too frozen to report its own timeout.
        query_timeout: statementTimeoutMs + CONNECT_TIMEOUT_MS,
        // The adapter ignores the offset of a timestamp. A URL's `options` would override start-up parameters.
        // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits this, though its types say void.
        onConnect: (client) =>
          client.query(`
            SET TIME ZONE 'UTC'; SET jit = off; SET statement_timeout = ${statementTimeoutMs};
            SET idle_in_transaction_session_timeout = ${Math.min(statementTimeoutMs, STANDSTILL_MS)}; ${tuning}`),
      },
      { statementNameGenerator: statementNamer() },
    );
    super({ adapter });
  }
}

interface AdapterFailure {
  cause?: { originalCode?: string };
  meta?: { driverAdapterError?: AdapterFailure };
}

/** The SQLSTATE behind a Prisma error, or undefined when the server gave no answer. */
export function sqlState(error: unknown): string | undefined {
  const failure = error as AdapterFailure | null | undefined;
  return (failure?.meta?.driverAdapterError ?? failure)?.cause?.originalCode;
}

/** Whether a query failed because PostgreSQL is away or overloaded, and not because of what it asked. */
export function isOutage(error: unknown): boolean {
  const state = sqlState(error);
  if (state) return /^(08|25P03|53|57)/.test(state);
  // Neither pg nor its adapter gives these a code of their own.
  const { code = '', message = '' } = (error ?? {}) as { code?: string; message?: string };
  return /ECONN|EPIPE|ENOENT|ETIMEDOUT|P10\d\d|reach database|closed the connection|Connection terminated|not queryable|timeout/.test(
    code + message,
  );
}
