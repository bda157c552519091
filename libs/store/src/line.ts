import pg from 'pg';
import { poolConfig, statementNamer } from './pool.js';

/** One connection for SQL with large parameters. Prisma would copy each several times on its way to the same driver. */
export class Line {
  private readonly pool: pg.Pool;
  private readonly nameOf = statementNamer();

  constructor(url: string, tuning: string) {
    this.pool = new pg.Pool(poolConfig(url, { connections: 1, tuning }));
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
