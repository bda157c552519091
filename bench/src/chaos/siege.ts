import type { Database } from '#store';
import { ENDLESS_SIEGE, GARRISON } from '../world/besiegers.js';

export const WORLD_SETTINGS = {
  ...ENDLESS_SIEGE,
  secondsPerTile: 0.02,
  formUpSeconds: 0,
  garrisonPauseSeconds: 0.5,
  city: { garrison: GARRISON, garrisonEncounterId: 'training-yard' },
};

/** As of one moment: the teams that cities have lost, the victories over them, and the fights that went unreported. */
export async function siegeTally(database: Database) {
  const [tally] = await database.$queryRaw<[{ fallen: number; beaten: number; unreported: number }]>`
    SELECT
      (SELECT sum(${GARRISON} - (document::jsonb ->> 'garrison')::int)::int FROM world_objects
       WHERE document::jsonb ->> 'kind' = 'city') AS fallen,
      (SELECT count(*)::int FROM world_reports WHERE document @> '{"against": "garrison", "outcome": "won"}') AS beaten,
      (SELECT count(*)::int FROM battles WHERE world_id IS NOT NULL AND settled_at IS NOT NULL
       AND id NOT IN (SELECT battle_id FROM world_reports)) AS unreported`;
  return tally;
}
