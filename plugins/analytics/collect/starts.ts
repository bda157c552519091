// Reports must not show a zero for days on which nothing was counting yet.
import type { Chore, Content, Database } from '#server';
import type { Contract } from '../contract/index.js';
import { dayOf } from '../days.js';
import { saveArms } from './arms.js';

export const ACTIVITY = 'activity';
export const startOfFunnel = (id: string) => `funnel:${id}`;

const noted = new WeakSet<Content<Contract>>();

export const noteStarts: Chore<Contract> = {
  everyMs: 1000,
  atStart: true,
  async run({ content: { base }, database, now }) {
    if (noted.has(base)) return;
    const names = [ACTIVITY, ...base.list('funnels').map(({ id }) => startOfFunnel(id))];
    // In a game without guilds nothing has been missed, so every day is whole.
    await database.$executeRaw`
      INSERT INTO analytics_starts (name, day)
      SELECT unnest(${names}::text[]), CASE WHEN EXISTS (SELECT FROM guilds) THEN ${dayOf(now) + 1}::int ELSE 0 END
      ON CONFLICT DO NOTHING`;
    await saveArms(database, base);
    noted.add(base);
  },
};

/** The first whole day of each thing that is counted. */
export async function readStarts(database: Database): Promise<Map<string, number>> {
  const rows = await database.query<{ name: string; day: number }[]>`SELECT name, day FROM analytics_starts`;
  return new Map(rows.map(({ name, day }) => [name, day]));
}
