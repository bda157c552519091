// What a map takes from elsewhere: tiles from its tilesets, and objects from their templates.
import { posix } from 'node:path';
import { MapError } from '../../map/terrain.js';
import { parseTiled } from './parse.js';
import {
  template,
  tilesetFile,
  type Properties,
  type Template,
  type TiledObject,
  type Tileset,
  type TilesetInUse,
} from './schema.js';

/** Gives the text of the file at a path from the map's folder, or nothing if there is none. */
export type OpenFile = (path: string) => string | undefined;

export interface TileInfo {
  readonly tileset: Tileset;
  readonly className: string;
  readonly properties: Properties;
  readonly width: number;
  readonly height: number;
}

/** An object with all that it takes from its template and its tile. */
export interface PlacedObject extends TiledObject {
  readonly className: string;
  readonly isTile: boolean;
  readonly tile: TileInfo | undefined;
}

/** The four highest bits of a tile's number say how it is flipped. */
export const TILE_ID_BITS = 0x0fffffff;

const classOf = (thing: { type?: string; class?: string } | undefined) => (thing?.type || thing?.class || '').trim();

/** A link's path from the map's folder. `from` is the file that holds the link. */
export function pathOf(link: string, from = ''): string {
  const path = link.replaceAll('\\', '/');
  return /^([a-z]:)?\//i.test(path) ? posix.normalize(path) : posix.join(posix.dirname(from), path);
}

function tilesOf(tileset: Tileset): (id: number) => TileInfo {
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  return (id) => {
    const tile = tiles.get(id);
    return {
      tileset,
      className: classOf(tile),
      properties: tile?.properties.length ? tile.properties : (tileset.tileproperties[id] ?? []),
      width: tile?.imagewidth ?? tileset.tilewidth,
      height: tile?.imageheight ?? tileset.tileheight,
    };
  };
}

export class Links {
  /** The paths of the tilesets that were needed and not found. */
  readonly missing = new Set<string>();
  private readonly tilesets = new Map<string | TilesetInUse, ReturnType<typeof tilesOf> | undefined>();
  private readonly templates = new Map<string, Template>();
  private readonly ascending: TilesetInUse[];

  constructor(
    inUse: TilesetInUse[],
    private readonly open: OpenFile,
  ) {
    this.ascending = inUse.toSorted((a, b) => a.firstgid - b.firstgid);
  }

  /** A tileset's file is read when one of its tiles is first asked for, so an unused one need not be there. */
  tile(gid: number, sets = this.ascending, from = ''): TileInfo | undefined {
    const id = gid & TILE_ID_BITS;
    const set = sets.findLast(({ firstgid }) => firstgid <= id);
    if (!set) return undefined;
    const key = set.source === undefined ? set : pathOf(set.source, from);
    if (!this.tilesets.has(key)) this.tilesets.set(key, typeof key === 'string' ? this.readTileset(key) : tilesOf(key));
    return this.tilesets.get(key)?.(id - set.firstgid);
  }

  place(own: TiledObject): PlacedObject {
    const path = own.template === undefined ? undefined : pathOf(own.template);
    const { object: base, tileset } = path === undefined ? {} : this.template(path);
    const tile = own.gid
      ? this.tile(own.gid)
      : base?.gid
        ? this.tile(base.gid, tileset ? [tileset] : [], path)
        : undefined;
    return {
      ...base,
      ...own,
      className: classOf(own) || classOf(base) || (tile?.className ?? ''),
      properties: [...own.properties, ...(base?.properties ?? [])],
      isTile: Boolean(own.gid ?? base?.gid),
      tile,
    };
  }

  private readTileset(path: string) {
    const text = this.open(path);
    if (text === undefined) return void this.missing.add(path);
    return tilesOf(parseTiled(text, 'tileset', tilesetFile, `"${path}"`));
  }

  private template(path: string): Template {
    if (!this.templates.has(path)) {
      const text = this.open(path);
      if (text === undefined) throw new MapError(`The map's template "${path}" is missing.`);
      this.templates.set(path, parseTiled(text, 'template', template, `"${path}"`));
    }
    return this.templates.get(path)!;
  }
}
