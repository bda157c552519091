import { Batcher } from '#platform';
import type { Database } from '#store';

/** Reads the version and last push of actors that are being loaded. */
export class VersionReader extends Batcher<string, { version: number; seq: number }> {
  constructor(database: Database) {
    super(
      (ids) => database.query<{ version: number; seq: number }[]>`
          SELECT coalesce(version, 0)::float8 AS version, coalesce(push_seq, 0)::float8 AS seq
          FROM unnest(${ids}::uuid[]) WITH ORDINALITY AS wanted (id, place)
            LEFT JOIN LATERAL (SELECT * FROM actors a WHERE a.id = wanted.id LIMIT 1) a ON true
          ORDER BY place`,
      { most: 1000 },
    );
  }
}
