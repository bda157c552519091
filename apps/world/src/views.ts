import type { MapObjectView, MarchView, WarView, worldContract } from '#plugins/world/contract';
import type { OutputOf } from '#protocol';
import * as map from '#worldmap';
import { type MapObject, type March, type Merit, pointOf, type Row, type War } from '#worldmap';

export const objectView = (object: MapObject, now: number): MapObjectView => ({
  ...object,
  ...map.placeAt(object, now),
  exactPlace: object.kind === 'march' ? map.exactPlaceAt(object, now) : undefined,
  path: object.path?.map(pointOf),
});

export const rowViews = (rows: readonly Row[]): MapObjectView[] =>
  rows.flatMap((row) => map.objectOf(row) ?? []).map((object) => objectView(object, 0));

export const siteView = (site: map.Stronghold): MapObjectView => rowViews([site])[0]!;

export const arrivalOf = ({ departAt, path, tileMs }: March): number | null =>
  departAt === undefined ? null : departAt + Math.round(map.lengthOf(path) * tileMs);

export function marchView(march: March, now: number): MarchView {
  const { id, state, order, path, departAt = null, dueAt = null, baseId = null, team } = march;
  return {
    id,
    state,
    stateName: map.stateName(state),
    order: order ? { type: order.type, ...pointOf(order.tile) } : null,
    ...pointOf(map.positionAt(march, now)),
    exactPlace: map.exactPositionAt(march, now),
    path: path.map(pointOf),
    departAt,
    arriveAt: arrivalOf(march),
    dueAt,
    baseId,
    load: map.cargoOf(march),
    vessels: team.units.map(({ vesselId = '' }, index) => ({
      vesselId,
      health: march.health[index]!,
      demolition: march.demolition[index]!,
    })),
  };
}

export function warView(war: War, merits: readonly Merit[]): WarView {
  const { id, cityId, campId, allianceId, phase, startAt, endAt, failure = null, cooldownUntil = null } = war;
  const shown = merits.map(({ marchId, guildId, kills, demolition }) => ({ marchId, guildId, kills, demolition }));
  return { id, cityId, campId, allianceId, phase, startAt, endAt, failure, cooldownUntil, merits: shown };
}

const regionViews = (regions: map.WorldMap['regions']) =>
  regions.map(({ name, polygon }) => ({ name, polygon: polygon.map((point) => [...point]) }));

export function terrainView(drawn: map.WorldMap): OutputOf<typeof worldContract.operations.getTerrain> {
  const { width, height, regions, cities, cityRanks } = drawn;
  return {
    width,
    height,
    kinds: [...map.TERRAIN_KINDS],
    runs: map.terrainRuns(drawn),
    regions: regionViews(regions),
    cities: cities.map((tile, index) => {
      const rank = cityRanks?.[index];
      return { ...pointOf(tile), level: rank?.level, walls: map.planOf(rank).walls };
    }),
  };
}

export function mapView({
  width,
  height,
  open,
  regions,
  gates,
  gateKinds,
}: map.WorldMap): OutputOf<typeof worldContract.operations.getMap> {
  const runs = [];
  for (let start = 0, end = 0; start < open.length; start = end) {
    end = open.indexOf(runs.length % 2, start);
    if (end < 0) end = open.length;
    runs.push(end - start);
  }
  return {
    width,
    height,
    runs,
    regions: regionViews(regions),
    gates: gates.map((tiles, index) => ({ kind: gateKinds[index]!, tiles: tiles.map(pointOf) })),
  };
}
