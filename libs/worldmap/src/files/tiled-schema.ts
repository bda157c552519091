// The part of Tiled's JSON map format that a world needs.
import { z } from 'zod';

const properties = z.array(z.object({ name: z.string(), value: z.unknown() })).default([]);
const data = z.union([z.string(), z.array(z.number())]);
const size = z.int().min(0);

const object = z.object({
  id: z.int().optional(),
  name: z.string().default(''),
  /** Tiled 1.9 alone saved this as `class`. */
  type: z.string().default(''),
  class: z.string().default(''),
  x: z.number(),
  y: z.number(),
  width: z.number().default(0),
  height: z.number().default(0),
  rotation: z.number().default(0),
  gid: z.number().optional(),
  ellipse: z.boolean().default(false),
  polygon: z.array(z.object({ x: z.number(), y: z.number() })).optional(),
  polyline: z.unknown().optional(),
  template: z.string().optional(),
});

export const layer = z.object({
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

export const tiledMap = z.object({
  orientation: z.enum(
    ['orthogonal', 'isometric'],
    'must be orthogonal or isometric, since tiles have eight neighbours',
  ),
  width: size,
  height: size,
  tilewidth: z.number().positive(),
  tileheight: z.number().positive(),
  layers: z.array(layer),
});

export type Layer = z.output<typeof layer>;
export type TiledObject = z.output<typeof object>;
export type TiledMap = z.output<typeof tiledMap>;
