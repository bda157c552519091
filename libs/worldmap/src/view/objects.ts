// What anyone may see of the map. A march's lineup, load and target stay with its guild.
import type { Path } from '../tiles.js';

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
