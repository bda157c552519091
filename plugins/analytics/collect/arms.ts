// An experiment that has left the pack is still reported, and must be compared with the same control.
import type { Content, Database } from '#server';
import { audiencesContract } from '../../audiences/contract.js';
import type { Contract } from '../contract/index.js';

export const experimentsOf = (content: Content<Contract>) => content.of(audiencesContract).list('experiments');

export async function saveArms(database: Database, content: Content<Contract>): Promise<void> {
  const rows = experimentsOf(content).map(({ id, arms }) => ({ id, armIds: arms.map((arm) => arm.id) }));
  await database.$executeRaw`
    INSERT INTO analytics_experiments
    SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS experiment(id text, "armIds" text[]) ORDER BY id
    ON CONFLICT (id) DO UPDATE SET arm_ids = excluded.arm_ids`;
}

/** The arms of each experiment, in the order of its last file. */
export async function readArms(database: Database): Promise<Map<string, string[]>> {
  const rows = await database.query<{ id: string; armIds: string[] }[]>`
    SELECT id, arm_ids AS "armIds" FROM analytics_experiments`;
  return new Map(rows.map(({ id, armIds }) => [id, armIds]));
}
