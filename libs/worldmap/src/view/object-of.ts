import { isGone, isStronghold, type Row } from '../rules/rows.js';
import { xOf, yOf } from '../tiles.js';
import type { MapObject } from './objects.js';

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
