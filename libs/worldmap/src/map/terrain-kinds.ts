// What the ground looks like. The rules ask only whether a tile is open.

/** A kind's place here is its code in a stored map, so new kinds go at the end. */
export const TERRAIN_KINDS = [
  'plain',
  'road',
  'sand',
  'swamp',
  'mountain',
  'forest',
  'water',
  'wall',
  'pass',
  'dock',
] as const;

export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export const codeOf = (kind: TerrainKind): number => TERRAIN_KINDS.indexOf(kind);

export const OPEN_KINDS: readonly TerrainKind[] = ['plain', 'road', 'sand', 'swamp'];

/** The kinds that a map may give to a blocked tile. Walls, passes and docks follow from its cities and gates. */
export const OBSTACLE_KINDS: readonly TerrainKind[] = ['mountain', 'forest', 'water'];
