import { CORE_ATTRIBUTES } from '../core-attributes.js';
import { UNIT_FACTS } from '../formula-names.js';
import type { Term } from './formulas.js';
import { Document, documentsIn, idOf, isSpellable, snakeCase, type GameData } from './game-data.js';
import { isRecord } from '../plain-values.js';

const SYNONYMS: [RegExp, string][] = [
  [/^(max_)?(?:hp|health_points|hit_points)$/, '$1health'],
  [/^(max_)?ap$/, '$1action_points'],
  [/^(max_)?movement_points$/, '$1move_points'],
];
const ENGINE_POOLS = ['health', 'resource', 'action_points', 'move_points'];

/** Decides what each of a file's attributes is in the pack, and defines those that the engine lacks. */
export class Names {
  /** By id, with their labels. */
  readonly attributes = new Map<string, string | undefined>();
  /** Whatever an ability costs is stored, and so is a pool. */
  private readonly pools = new Set(ENGINE_POOLS);
  /** A reduction is a coefficient. Every other member counts as an integer. */
  private readonly fractions = new Set<string>();

  /** `renamed` gives the ids of a mapping file, by the names that they have in the game data. */
  constructor(
    data: GameData,
    private readonly renamed: Record<string, string> = {},
  ) {
    const partsOf = (field: string, schema: string) =>
      [...data.all('Ability').flatMap((ability) => documentsIn(ability[field])), ...data.all(schema)].filter(isRecord);
    for (const { Resource } of partsOf('Cost', 'AbilityCost')) this.pools.add(this.soundId(Resource));
    for (const { ValueReductionAttribute } of partsOf('Effects', 'Effect'))
      this.fractions.add(this.soundId(ValueReductionAttribute));
    for (const fields of data.all('GameEntityAttribute')) {
      const id = this.soundId(fields);
      if (id !== '') this.attributes.set(id, new Document(data, 'GameEntityAttribute', fields).text('Name'));
    }
    this.pools.delete('');
  }

  /** The id here of an attribute there. Naming one defines it. */
  use(name: string): string {
    const id = this.translate(name);
    if (!this.attributes.has(id)) this.attributes.set(id, undefined);
    return id;
  }

  isPool(id: string): boolean {
    return this.pools.has(id);
  }

  /** Whether the id is free to be that of an attribute. */
  isNew(id: string): boolean {
    return !this.isPool(id) && !Object.hasOwn(CORE_ATTRIBUTES, id) && !Object.hasOwn(UNIT_FACTS, id);
  }

  /** A formula that holds while a pool of its owner is not full. Turn points may lack a maximum to read. */
  hasRoomIn(pool: string): string | undefined {
    return pool === 'health' || !ENGINE_POOLS.includes(pool)
      ? `self.${pool} < self.${this.maximumOf(pool)}`
      : undefined;
  }

  /** `defines` is false for a formula that does not go into the pack. */
  member(who: string, path: string[], defines: boolean): Term {
    const id = defines ? this.use(path.join('_')) : this.translate(path.join('_'));
    return { text: `${who}.${id}`, isInteger: !this.fractions.has(id) };
  }

  /** The pack's pools and attributes. A pool's maximum is an attribute, so that items and effects can change it. */
  entries() {
    const own = [...this.pools].filter(
      (id) => !ENGINE_POOLS.includes(id) || (id.endsWith('_points') && this.attributes.has(`max_${id}`)),
    );
    for (const id of own) this.use(this.maximumOf(id));
    return {
      pools: own.map((id) => ({
        id,
        display: this.attributes.get(id),
        max: `self.${this.maximumOf(id)}`,
        refills: ENGINE_POOLS.includes(id),
      })),
      attributes: [...this.attributes].filter(([id]) => this.isNew(id)).map(([id, display]) => ({ id, display })),
    };
  }

  /** The id that the mapping file gives to a name, if any. */
  given(name: string): string | undefined {
    return Object.hasOwn(this.renamed, name) ? this.renamed[name] : undefined;
  }

  translate(name: string): string {
    const given = this.given(name);
    if (given !== undefined) return given;
    const id = SYNONYMS.reduce((text, [pattern, meaning]) => text.replace(pattern, meaning), snakeCase(name));
    return /^\d/.test(id) ? `attribute_${id}` : id;
  }

  private maximumOf(pool: string): string {
    return pool.includes('ammo') && this.attributes.has('magazine_capacity') ? 'magazine_capacity' : `max_${pool}`;
  }

  /** Empty for what cannot be an id; that is reported where an ability uses it. */
  private soundId(reference: unknown): string {
    const name = idOf(reference) ?? '';
    return isSpellable(name) || this.given(name) ? this.translate(name) : '';
  }
}
