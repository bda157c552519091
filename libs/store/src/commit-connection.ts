import type pg from 'pg';
import { type DatabaseOptions, openPool, statementNamer } from './pool.js';

/** A direct pg pool for SQL with large parameters, which Prisma would copy several times. */
export class CommitConnection {
  private readonly pool: pg.Pool;
  private readonly nameOf = statementNamer();

  constructor(url: string, options: DatabaseOptions) {
    this.pool = openPool(url, { connections: 1, ...options });
  }

  async query<Rows>(sql: string, values: unknown[]): Promise<Rows> {
    return (await this.pool.query({ name: this.nameOf({ sql }), text: sql, values })).rows as Rows;
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
