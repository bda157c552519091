// The part of Tiled's JSON formats that a world needs. Its XML formats are brought into the same shape first.
import { z } from 'zod';

/** Before Tiled 1.2, properties were a map from their names. */
const properties = z
  .union([
    z.array(z.object({ name: z.string(), value: z.unknown().optional() })),
    z.record(z.string(), z.unknown()).transform((all) => Object.entries(all).map(([name, value]) => ({ name, value }))),
  ])
  .default([]);
const gid = z.int().min(0).max(0xffffffff);
const data = z.union([z.string(), z.array(gid)], 'must hold the numbers of tiles');
const size = z.int().min(0);

/** Tiled 1.9 alone saved `type` as `class`. */
const classed = { type: z.string().optional(), class: z.string().optional(), properties };

/** An object leaves out what it takes from its template, so nothing here has a default. */
const object = z.object({
  ...classed,
  id: z.int().optional(),
  name: z.string().optional(),
  x: z.number().optional(),
  y: z.number().optional(),
  width: z.number().optional(),
  height: z.number().optional(),
  rotation: z.number().optional(),
  gid: gid.optional(),
  ellipse: z.boolean().optional(),
  polygon: z.array(z.object({ x: z.number(), y: z.number() })).optional(),
  polyline: z.unknown().optional(),
  template: z.string().optional(),
});

const layer = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: z.string().default(''),
  properties,
  offsetx: z.number().default(0),
  offsety: z.number().default(0),
  compression: z.string().default(''),
  data: data.optional(),
  chunks: z.array(z.object({ x: z.int(), y: z.int(), width: size, height: size, data })).optional(),
  objects: z.array(object).default([]),
  get layers() {
    return z.array(layer).optional();
  },
});

const tile = z.object({ ...classed, imagewidth: size.optional(), imageheight: size.optional() });

export const tileset = z.object({
  properties,
  tilewidth: size.default(0),
  tileheight: size.default(0),
  objectalignment: z
    .enum([
      'unspecified',
      'topleft',
      'top',
      'topright',
      'left',
      'center',
      'right',
      'bottomleft',
      'bottom',
      'bottomright',
    ])
    .default('unspecified'),
  tileoffset: z.object({ x: z.number().default(0), y: z.number().default(0) }).prefault({}),
  /** Before Tiled 1.2, tiles were a map from their ids, and their properties another. */
  tiles: z
    .union([
      z.array(tile.extend({ id: size })),
      z
        .record(z.string(), tile)
        .transform((all) => Object.entries(all).map(([id, rest]) => ({ id: Number(id), ...rest }))),
    ])
    .default([]),
  tileproperties: z.record(z.string(), properties).default({}),
});

/** A file of its own that lacks these is no tileset. */
export const tilesetFile = tileset.extend({ tilewidth: size, tileheight: size });

const tilesetInUse = tileset.extend({ firstgid: z.int().min(1), source: z.string().optional() });

export const template = z.object({ object, tileset: tilesetInUse.optional() });

export const tiledMap = z.object({
  orientation: z.enum(
    ['orthogonal', 'isometric'],
    'must be orthogonal or isometric, since tiles have eight neighbours',
  ),
  width: size,
  height: size,
  tilewidth: z.number().positive(),
  tileheight: z.number().positive(),
  tilesets: z.array(tilesetInUse).default([]),
  layers: z.array(layer),
});

export type Properties = z.output<typeof properties>;
export type Layer = z.output<typeof layer>;
export type TiledObject = z.output<typeof object>;
export type Tileset = z.output<typeof tileset>;
export type TilesetInUse = z.output<typeof tilesetInUse>;
export type Template = z.output<typeof template>;
export type TiledMap = z.output<typeof tiledMap>;
