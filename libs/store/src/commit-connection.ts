import pg from 'pg';
import { type DatabaseOptions, poolConfig, statementNamer } from './pool.js';

/** For SQL with large parameters. Prisma would copy each several times on its way to the same driver. */
export class CommitConnection {
  private readonly pool: pg.Pool;
  private readonly nameOf = statementNamer();

  constructor(url: string, options: DatabaseOptions) {
    this.pool = new pg.Pool(poolConfig(url, { connections: 1, ...options }));
    // An idle connection broke, and the pool replaces it.
    this.pool.on('error', () => {});
  }

  async query<Rows>(sql: string, values: unknown[]): Promise<Rows> {
    return (await this.pool.query({ name: this.nameOf({ sql }), text: sql, values })).rows as Rows;
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
