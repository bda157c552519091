import { validate as isUuid } from 'uuid';
import { anyOf, type Database } from '#store';

/** The kind and the present name of each of these that is the id of a guild, or of anything that has claimed a name. */
export function namesOf(database: Database, candidates: readonly (string | null)[]) {
  const ids = candidates.filter(isUuid);
  return database.query<{ id: string; kind: string; name: string | null }[]>`
    SELECT id, 'guild' AS kind, nullif(name, '') AS name FROM guilds WHERE id = ${anyOf(ids)}
    UNION ALL SELECT owner_id, kind, name FROM names WHERE owner_id = ${anyOf(ids)} AND kind <> 'guild'`;
}
