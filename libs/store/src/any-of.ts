import { Prisma } from './generated/client.js';

/**
 * For `id = ${anyOf(ids)}`. The subquery hides the list's length from PostgreSQL, which would otherwise plan a prepared
 * statement anew for each short list.
 */
export const anyOf = (ids: readonly (string | null)[]): Prisma.Sql => Prisma.sql`ANY ((SELECT ${ids}::uuid[])::uuid[])`;
