// What anyone may see of the map. A march's lineup, load and target stay with its guild.
import { isGone, isStronghold, type Row } from '../rules/rows.js';
import { type Path, xOf, yOf } from '../tiles.js';

export const LAYERS = ['landmarks', 'buildings', 'nodes', 'monsters', 'marches'] as const;
export type Layer = (typeof LAYERS)[number];

export const LAYER_OF = {
  city: 'landmarks',
  pass: 'landmarks',
  dock: 'landmarks',
  camp: 'landmarks',
  war: 'landmarks',
  post: 'buildings',
  tower: 'buildings',
  home: 'buildings',
  node: 'nodes',
  monster: 'monsters',
  march: 'marches',
} as const satisfies Record<string, Layer>;

/** Times are milliseconds since 1970. A field that does not apply is absent. */
export interface MapObject {
  readonly id: number;
  readonly kind: keyof typeof LAYER_OF;
  /** For a march, where its path begins. */
  readonly x: number;
  readonly y: number;
  readonly state?: number;
  readonly garrison?: number;
  readonly durability?: number;
  readonly amount?: number;
  readonly departAt?: number;
  readonly path?: Path;
  readonly guildId?: string;
  readonly allianceId?: string;
  readonly name?: string;
  readonly tileMs?: number;
  readonly vessels?: number;
  readonly shieldUntil?: number;
  readonly built?: boolean;
  readonly cityId?: number;
  readonly phase?: string;
  readonly startAt?: number;
  readonly endAt?: number;
}

export function objectOf(row: Row): MapObject | undefined {
  if (row.kind === 'fight' || row.kind === 'merit' || row.kind === 'league' || row.kind === 'closure') return undefined;
  if (isGone(row)) return undefined;
  const { id, kind, allianceId } = row;
  if (row.kind === 'war') {
    const { cityId, phase, startAt, endAt, tile } = row;
    return { id, kind, x: xOf(tile), y: yOf(tile), allianceId, cityId, phase, startAt, endAt };
  }
  const tile = row.kind === 'march' ? row.path[0]! : row.tile;
  const [x, y, guildId] = [xOf(tile), yOf(tile), row.guildId];
  if (row.kind === 'march') {
    const { state, departAt, tileMs } = row;
    const vessels = row.health.filter((health) => health > 0).length;
    const path = departAt === undefined ? undefined : row.path;
    return { id, kind, x, y, guildId, allianceId, state, departAt, path, tileMs, vessels };
  }
  const { name } = row;
  if (!isStronghold(row))
    return { id, kind, x, y, guildId, allianceId, name, amount: row.kind === 'node' ? row.amount : undefined };
  const { garrison, durability, shieldUntil, built, cityId } = row;
  return { id, kind, x, y, guildId, allianceId, name, garrison, durability, shieldUntil, built, cityId };
}
