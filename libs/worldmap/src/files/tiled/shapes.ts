// Where an object lies, in tiles. Tiled measures some things on the screen and others along the map's axes, and the two
// differ on an isometric map.
import { type Polygon, rectangle } from '../../map/world-map.js';
import type { PlacedObject } from './links.js';
import type { Layer, TiledMap } from './schema.js';

type Point = Polygon[number];

const ELLIPSE_CORNERS = 32;

/** A distance in pixels on the screen, in tiles. */
export function fromScreen({ orientation, tilewidth, tileheight }: TiledMap, [x, y]: Point): Point {
  const [across, down] = [x / tilewidth, y / tileheight];
  return orientation === 'isometric' ? [down + across, down - across] : [across, down];
}

/** A distance in the pixels of an object's own place and shape, on the screen. */
function toScreen({ orientation, tilewidth, tileheight }: TiledMap, [x, y]: Point): Point {
  return orientation === 'isometric' ? [((x - y) * tilewidth) / (2 * tileheight), (x + y) / 2] : [x, y];
}

/** The ground under a tile object, on the screen and from the object's place, which its tileset's alignment decides. */
function footprintOf(map: TiledMap, { tile, ...object }: PlacedObject): Polygon {
  const [tileWidth, tileHeight] = [tile?.width || map.tilewidth, tile?.height || map.tileheight];
  const [width, height] = [object.width || tileWidth, object.height || tileHeight];
  const { objectalignment = 'unspecified', tileoffset = { x: 0, y: 0 } } = tile?.tileset ?? {};
  const isIsometric = map.orientation === 'isometric';
  const alignment = objectalignment === 'unspecified' ? (isIsometric ? 'bottom' : 'bottomleft') : objectalignment;
  const share = (start: string, end: string) => (alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5);
  const left = width * (tileoffset.x / tileWidth - share('left', 'right'));
  const top = height * (tileoffset.y / tileHeight - share('top', 'bottom'));
  if (!isIsometric) return rectangle(left, top, width, height);
  // An isometric picture stands upright, on a diamond as wide as itself.
  const [middle, bottom, depth] = [left + width / 2, top + height, (width * map.tileheight) / map.tilewidth];
  return [
    [middle, bottom - depth],
    [left + width, bottom - depth / 2],
    [middle, bottom],
    [left, bottom - depth / 2],
  ];
}

function outlineOf({ polygon, ellipse, width = 0, height = 0 }: PlacedObject): Polygon {
  if (polygon) return polygon.map(({ x, y }) => [x, y]);
  if (!ellipse) return rectangle(0, 0, width, height);
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return [(width * (1 + Math.cos(angle))) / 2, (height * (1 + Math.sin(angle))) / 2];
  });
}

/** An object's outline in tiles, counted from `origin`. */
export function shapeOf(map: TiledMap, layer: Layer, object: PlacedObject, origin: Point): Polygon {
  const outline = object.isTile ? footprintOf(map, object) : outlineOf(object).map((point) => toScreen(map, point));
  const [left, top] = toScreen(map, [object.x ?? 0, object.y ?? 0]);
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // Rounding keeps a corner that was drawn on a tile's edge from falling just before it.
  const rounded = (value: number) => Math.round(value * 1e6) / 1e6 + 0;
  return outline.map(([across, down]) => {
    const [x, y] = fromScreen(map, [
      layer.offsetx + left + across * cos - down * sin,
      layer.offsety + top + across * sin + down * cos,
    ]);
    return [rounded(x - origin[0]), rounded(y - origin[1])];
  });
}
