import type { Pack } from '#content';
import { Problem } from '#protocol';
import type { Database } from '#store';

const OWNED = ['relic', 'vessel', 'item', 'artifact', 'guildmaster', 'perk'] as const;

export interface Stranded {
  readonly asset: string;
  readonly owners: number;
}

const assetsOf = (pack: Pack) => [
  ...pack.currencies.map(({ id }) => id),
  ...OWNED.flatMap((kind) => pack[`${kind}s`].map(({ id }) => `${kind}:${id}`)),
];

/** What guilds and alliances own that the live pack defines, and the next neither defines nor retires. */
export async function findStranded(
  database: Database,
  live: Pack,
  next: Pack,
  retire: string[] = [],
): Promise<Stranded[]> {
  const kept = new Set([...assetsOf(next), ...(next.settings.retired ?? []), ...retire]);
  const lost = assetsOf(live).filter((asset) => !kept.has(asset));
  if (lost.length === 0) return [];
  const perks = lost.some((asset) => asset.startsWith('perk:'));
  return database.$queryRaw`
    SELECT asset, count(DISTINCT id)::int AS owners FROM (
      SELECT id, jsonb_object_keys(document -> 'holdings') AS asset
      FROM (SELECT id, document FROM guilds UNION ALL SELECT id, document FROM alliances) books
      WHERE document -> 'holdings' ?| ${lost}::text[]
      UNION ALL
      SELECT id, 'perk:' || (jsonb_path_query(document, '$.roster[*].perkIds[*]') #>> '{}') FROM guilds WHERE ${perks}
    ) owned WHERE asset = ANY (${lost}::text[]) GROUP BY asset ORDER BY asset`;
}

export function refuseStranded(stranded: readonly Stranded[], otherwise: string): void {
  if (stranded.length === 0) return;
  const list = stranded.map(({ asset, owners }) => `${asset} (${owners})`).join(', ');
  const advice = `Put them back, list them under "retired" in pack.yaml, ${otherwise}.`;
  throw new Problem('would_strand', `Players own ids that this release lacks: ${list}. ${advice}`);
}
