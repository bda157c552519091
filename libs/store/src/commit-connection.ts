import type pg from 'pg';
import { type DatabaseOptions, openPool, type PreparedQueries, preparedQueries } from './pool.js';

/** A direct pg pool for SQL with large parameters, which Prisma would copy several times. */
export class CommitConnection {
  readonly query: PreparedQueries;
  private readonly pool: pg.Pool;

  constructor(url: string, options: DatabaseOptions) {
    this.pool = openPool(url, { connections: 1, ...options });
    this.query = preparedQueries(this.pool);
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
