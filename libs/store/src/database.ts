import { setFlagsFromString } from 'node:v8';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { parseDatabaseUrl } from './database-url.js';
import { Prisma, PrismaClient } from './generated/client.js';
import {
  CONNECT_TIMEOUT_MS,
  type DatabaseOptions,
  openPool,
  type PreparedQueries,
  preparedQueries,
  statementNamer,
} from './pool.js';

// Prisma compiles queries in WebAssembly, and caches the plans. V8 would spend over a second of CPU time at each start on
// optimising that compiler, which is then rarely called. With this budget, it optimises only what stays hot.
setFlagsFromString('--wasm-tiering-budget=1000000000');

/** This is well above the number of queries in the standard game, so that all of them are prepared. */
const MAX_PREPARED_QUERIES = 1000;
/** Prisma would discard a transaction's work after 5 seconds. PostgreSQL already limits each statement and each pause. */
const TRANSACTION_MS = 600_000;

/** The deployment's PostgreSQL. A class, so that it also serves as the injection token. */
export class Database extends PrismaClient {
  private readonly pool: pg.Pool;
  private readonly prepared: PreparedQueries;

  constructor(url: string, options: DatabaseOptions = {}) {
    const { schema } = parseDatabaseUrl(url);
    const pool = openPool(url, options);
    super({
      adapter: new PrismaPg(pool, { schema, statementNameGenerator: statementNamer() }),
      transactionOptions: { maxWait: CONNECT_TIMEOUT_MS, timeout: TRANSACTION_MS },
    });
    this.pool = pool;
    this.prepared = preparedQueries(pool, statementNamer('query', MAX_PREPARED_QUERIES));
  }

  /**
   * Runs SQL as a prepared statement, and gives its rows. It is a tag like Prisma's `$queryRaw`, and takes `Prisma.sql`
   * parts, but goes straight to the driver, which takes a third of the CPU time. A `numeric` comes as a string.
   */
  async query<Rows = unknown>(strings: TemplateStringsArray, ...parts: unknown[]): Promise<Rows> {
    const { text, values } = Prisma.sql(strings, ...parts);
    return this.prepared<Rows>(text, values);
  }

  override async $disconnect(): Promise<void> {
    await super.$disconnect();
    if (!this.pool.ending) await this.pool.end();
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

const NETWORK_FAILURE = /ECONN|EPIPE|ENOENT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN)|EADDRNOTAVAIL|ETIMEDOUT/;
/** Neither pg nor Prisma's adapter gives most of these a code, so they are known by their text. */
const DRIVER_FAILURE =
  /P10\d\d|reach database|closed the connection|Connection terminated|not queryable|calling end|timeout/;

/** Whether a query failed because PostgreSQL is away or overloaded, and not because of what it asked. */
export function isOutage(error: unknown): boolean {
  const state = sqlState(error);
  if (state) return /^(08|25P03|53|57)/.test(state);
  const { code = '', message = '' } = (error ?? {}) as { code?: string; message?: string };
  return NETWORK_FAILURE.test(code + message) || DRIVER_FAILURE.test(code + message);
}
