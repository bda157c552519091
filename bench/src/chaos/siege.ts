import type { Database } from '#store';
import { ENDLESS_SIEGE, GARRISON } from '../world/besiegers.js';

export const WORLD_SETTINGS = {
  ...ENDLESS_SIEGE,
  secondsPerTile: 0.02,
  formUpSeconds: 0,
  garrisonPauseSeconds: 0.5,
  city: { garrison: GARRISON, garrisonEncounterId: 'training-yard' },
};

/** Teams that the cities' garrisons have lost, and victories over them that guilds were told of, at one moment. */
export async function siegeTally(database: Database) {
  const [tally] = await database.$queryRaw<[{ fallen: number; reported: number }]>`
    SELECT
      (SELECT sum(${GARRISON} - (document::jsonb ->> 'garrison')::int)::int FROM world_objects
       WHERE document::jsonb ->> 'kind' = 'city') AS fallen,
      (SELECT count(*)::int FROM world_reports WHERE document @> '{"against": "garrison", "outcome": "won"}') AS reported`;
  return tally;
}
