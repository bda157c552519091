// Reads a path such as `Weapons[0].Speed` in a Charon document, by the file's own schemas.
import { didYouMean } from '#formula';
import { stepsOf } from '../../files/tables/columns.js';
import { formulaOf } from '../effects.js';
import { idOf, snakeCase, type Document, type GameData } from '../game-data.js';
import type { Names } from '../names.js';

/** A mistake in the mapping file. The message names it. */
export class MappingError extends Error {}

export interface FieldPath {
  /** Whether a document may have several values there. */
  isMany: boolean;
  isNumber: boolean;
  /** The schema of the documents that the path ends in, if it does. */
  schema: string | undefined;
  documents: (document: Document) => Document[];
  /** Ids and choices as the file spells them. */
  spelt: (document: Document) => unknown[];
  /** Ids and choices as the pack spells them. */
  values: (document: Document) => unknown[];
}

export class FieldPaths {
  /** For each schema that a path has looked into, the fields that no path reads. */
  readonly unread = new Map<string, Set<string>>();

  constructor(
    private readonly data: GameData,
    private readonly names: Names,
    private readonly idFor: (schema: string, spelt: string) => string,
  ) {}

  compile(schema: string, text: string): FieldPath {
    const steps = stepsOf(text);
    if (steps.length === 0) throw new MappingError(`"${text}" is not the path of a field.`);
    return this.follow(schema, steps);
  }

  private follow(schema: string, [name = '', ...after]: string[]): FieldPath {
    const own = this.field(schema, name);
    const index = /^\d+$/.test(after[0] ?? '') ? Number(after.shift()) : undefined;
    if (index !== undefined && !own.isMany) throw new MappingError(`${schema}.${name} is not a list.`);
    const chosen =
      <T>(read: (document: Document) => T[]) =>
      (document: Document) =>
        index === undefined ? read(document) : read(document).slice(index, index + 1);
    const [isMany, documents] = [own.isMany && index === undefined, chosen(own.documents)];
    if (after.length === 0) return { ...own, isMany, documents, spelt: chosen(own.spelt), values: chosen(own.values) };
    if (own.schema === undefined) throw new MappingError(`${schema}.${name} has no fields.`);
    const inner = this.follow(own.schema, after);
    return {
      ...inner,
      isMany: isMany || inner.isMany,
      documents: (document) => documents(document).flatMap(inner.documents),
      spelt: (document) => documents(document).flatMap(inner.spelt),
      values: (document) => documents(document).flatMap(inner.values),
    };
  }

  private field(schema: string, name: string): FieldPath {
    const known = this.data.fieldsOf(schema);
    if (!known.includes(name)) {
      const advice = didYouMean(name, known) || ` It has ${known.join(', ')}. A fixed text is { constant: ${name} }.`;
      throw new MappingError(`${schema} has no field "${name}".${advice}`);
    }
    const unread = this.unread.get(schema) ?? new Set(known.filter((field) => field !== 'Id'));
    this.unread.set(schema, unread);
    unread.delete(name);

    const is = (type: Parameters<GameData['is']>[2]) => this.data.is(schema, name, type);
    const target = this.data.targetOf(schema, name);
    const spelt = (document: Document): unknown[] => {
      // A schema's default is for new documents. In an existing one, an empty field stays empty.
      if (!document.has(name)) return [];
      if (target) return document.items(name).map((item) => this.data.spell(target, idOf(item) ?? ''));
      if (is('pick')) return document.picks(name);
      if (is('text')) return [document.text(name)?.trim() ?? []].flat();
      if (is('number')) return [document.number(name, 0)];
      if (is('logical')) return [String(document.get(name)).toLowerCase() === 'true'];
      return [is('formula') ? formulaOf(document.get(name), this.names) : document.get(name)];
    };
    const owner = name === 'Id' ? schema : target;
    const convert = (value: unknown) => {
      if (owner) return this.idFor(owner, String(value));
      return is('pick') ? snakeCase(String(value)) : value;
    };
    return {
      isMany: is('many'),
      isNumber: is('number') || is('logical'),
      schema: target,
      documents: (document) => (target ? this.data.within(document.items(name), target) : []),
      spelt,
      values: (document) => spelt(document).map(convert),
    };
  }
}
