// Tiled has no notion of an obstacle, so maps mark them by names and properties of their own.
import { MapError } from '../../map/terrain.js';
import type { Layer, Properties } from './schema.js';

const BLOCKING_NAME = /(?<![a-z])(non[\s_-]?)?(?:blocking|collisions?|obstacles?)$/i;
const BLOCKS = /^(?:is)?(?:block(?:s|ed|ing)?|collid(?:es?|able)|collisions?|solid|obstacle|impassable|unwalkable)$/;
const ADMITS = /^(?:is)?(?:walkable|passable)$/;
/** TMX holds every value as text, and so did JSON before properties had types. */
const TRUTHS = new Map(Object.entries({ true: true, 1: true, false: false, 0: false }));
const MAX_NAMES_SHOWN = 10;

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

export class Blocking {
  /** Whether anything that was asked about blocks: by `ownProperty`, if there is one. */
  isMarked = false;
  private readonly otherFlags = new Set<string>();

  /** `ownProperty` takes the place of the usual names of properties. */
  constructor(private readonly ownProperty: string | undefined) {}

  /** The value of the first property that is about blocking, or undefined if there is none. */
  stated(properties: Properties, subject: string): boolean | undefined {
    for (const { name, value } of properties) {
      const [key, truth] = [plain(name), TRUTHS.get(String(value).trim().toLowerCase())];
      const isOwn = key === plain(this.ownProperty ?? 'blocking');
      if (isOwn && truth === undefined)
        throw new MapError(`${subject}: the property "${name}" must be of the type bool.`);
      if (truth === undefined) continue;
      const isUsual = this.ownProperty === undefined && (BLOCKS.test(key) || ADMITS.test(key));
      if (isOwn || isUsual) return this.mark(truth !== ADMITS.test(key));
      if (truth) this.otherFlags.add(name);
    }
    return undefined;
  }

  /** True or false for all that a layer holds, or nothing if that is left to each tile and object. */
  ofLayer({ name, properties }: Layer): boolean | undefined {
    const named = BLOCKING_NAME.exec(name.trim());
    if (named && this.ownProperty === undefined) this.mark(!named[1]);
    return this.stated(properties, `Layer "${name}"`) ?? (named ? !named[1] : undefined);
  }

  /** The error message for a map in which nothing blocks. */
  advice(): string {
    const flags = [...this.otherFlags].slice(0, MAX_NAMES_SHOWN).join('", "');
    const own = flags && ` Another property can be named as the one that blocks; the map has "${flags}".`;
    if (this.ownProperty !== undefined) return `Nothing on the map has the property "${this.ownProperty}" set.${own}`;
    return `No layer blocks, and no tile. Give tiles the bool property "collides", or end a layer's name in "_blocking".${own}`;
  }

  private mark(blocks: boolean): boolean {
    this.isMarked ||= blocks;
    return blocks;
  }
}
