import { setFlagsFromString } from 'node:v8';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { parseDatabaseUrl } from './database-url.js';
import { PrismaClient } from './generated/client.js';
import { type DatabaseOptions, poolConfig, statementNamer } from './pool.js';

// Prisma compiles queries in WebAssembly, and caches the plans. V8 would spend over a second of CPU time at each start on
// optimising that compiler, which is then rarely called. With this budget, it optimises only what stays hot.
setFlagsFromString('--wasm-tiering-budget=1000000000');

/** The deployment's PostgreSQL. A class, so that it also serves as the injection token. */
export class Database extends PrismaClient {
  constructor(url: string, options: DatabaseOptions = {}) {
    const { schema } = parseDatabaseUrl(url);
    // The adapter hears the errors of idle connections, and the pool replaces them.
    super({ adapter: new PrismaPg(poolConfig(url, options), { schema, statementNameGenerator: statementNamer() }) });
  }
}

interface AdapterFailure {
  cause?: { originalCode?: string };
  meta?: { driverAdapterError?: AdapterFailure };
}

/** The SQLSTATE behind an error, or undefined when the server gave no answer. */
export function sqlState(error: unknown): string | undefined {
  if (error instanceof pg.DatabaseError) return error.code;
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
