import { isRecord } from '../plain-values.js';
import { namesPicked } from './pick-lists.js';
import { Unconvertible } from './unconvertible.js';

export type Fields = Record<string, unknown>;

/** Charon's numbers for the types of its fields. */
const DATA_TYPES = { text: [0, 1], logical: [5], number: [12, 13], pick: [18, 19], many: [19, 23, 29], formula: [35] };

/** A collection is a list of documents, or a map from their ids. */
export const documentsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value ? Object.values(value) : [];

/** A reference is `{Id}` or a bare id. */
export function idOf(reference: unknown): string | undefined {
  const id = isRecord(reference) ? reference.Id : reference;
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

const isEmbedded = (item: unknown): item is Fields =>
  isRecord(item) && Object.keys(item).some((key) => key !== 'Id' && key !== 'DisplayName');

export const isSpellable = (name: string): boolean => !/[^ -~]/.test(name) && /[a-z\d]/i.test(name);

/** `AmmoInMagazine` gives `ammo_in_magazine`. */
export function snakeCase(name: string): string {
  if (!isSpellable(name)) throw new Unconvertible(`An id holds only Latin letters and digits, and "${name}" does not.`);
  return name
    .match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g)!
    .join('_')
    .toLowerCase();
}

export const kebabCase = (name: string): string => snakeCase(name).replaceAll('_', '-');

/** A file of the Charon game data editor, in its project or its published form. */
export class GameData {
  readonly collections: ReadonlyMap<string, Fields[]>;
  /** By the names of a schema and a field. */
  private readonly properties = new Map<string, Map<string, Fields>>();
  private readonly schemaNames = new Map<string | undefined, string>();
  private readonly byId = new Map<string, Fields>();

  constructor(collections: Fields) {
    this.collections = new Map(
      Object.entries(collections).map(([name, all]) => [name, documentsIn(all).filter(isRecord)]),
    );
    for (const schema of this.all('Schema')) {
      const properties = documentsIn(schema.Properties).filter(isRecord);
      this.properties.set(String(schema.Name), new Map(properties.map((field) => [String(field.Name), field])));
      this.schemaNames.set(idOf(schema), String(schema.Name));
    }
    for (const [name, documents] of this.collections) for (const fields of documents) this.index(name, fields);
  }

  /** A reference may point at a document that is embedded in another, so those are indexed too. */
  private index(schema: string, fields: Fields): void {
    this.byId.set(`${schema} ${idOf(fields)}`, fields);
    for (const name of Object.keys(fields)) {
      const target = this.targetOf(schema, name);
      if (!target) continue;
      for (const item of new Document(this, schema, fields).items(name)) if (isEmbedded(item)) this.index(target, item);
    }
  }

  all(collection: string): Fields[] {
    return this.collections.get(collection) ?? [];
  }

  property(schema: string, name: string): Fields | undefined {
    return this.properties.get(schema)?.get(name);
  }

  is(schema: string, name: string, type: keyof typeof DATA_TYPES): boolean {
    return DATA_TYPES[type].includes(Number(this.property(schema, name)?.DataType));
  }

  fieldsOf(schema: string): string[] {
    return [...(this.properties.get(schema)?.keys() ?? [])];
  }

  /** The schema of the documents that a field holds or refers to. */
  targetOf(schema: string, name: string): string | undefined {
    const id = idOf(this.property(schema, name)?.ReferenceType);
    return id && this.schemaNames.get(id);
  }

  /** An id as the editor shows it: one that is a pick list is stored as a number, and shown as a name. */
  spell(schema: string, id: string): string {
    if (!this.is(schema, 'Id', 'pick')) return id;
    return new Document(this, schema, { Id: id }).picks('Id')[0] ?? id;
  }

  /** The documents of a field, whether they are written there or only referred to. */
  within(value: unknown, schema: string): Document[] {
    return documentsIn(value).map((item) => {
      const fields = isEmbedded(item) ? item : this.byId.get(`${schema} ${idOf(item)}`);
      if (!fields) throw new Unconvertible(`The file has no ${schema} "${idOf(item)}".`);
      return new Document(this, schema, fields);
    });
  }
}

/** Reads a document by its schema, and remembers which of its fields were read. */
export class Document {
  private readonly read = new Set(['Id']);

  constructor(
    private readonly data: GameData,
    readonly schema: string,
    private readonly fields: Fields,
  ) {}

  get id(): string | undefined {
    return idOf(this.fields);
  }

  get unread(): string[] {
    return Object.keys(this.fields).filter((name) => !this.read.has(name) && this.has(name));
  }

  has(name: string): boolean {
    return (this.fields[name] ?? '') !== '';
  }

  /** The documents or references of a field that holds one or several. */
  items(name: string): unknown[] {
    if (!this.has(name)) return [];
    return this.data.is(this.schema, name, 'many') ? documentsIn(this.fields[name]) : [this.fields[name]];
  }

  /** Publishing drops what is null or empty, so the two are the same. */
  get(name: string): unknown {
    this.read.add(name);
    const value = this.fields[name] ?? this.data.property(this.schema, name)?.DefaultValue;
    return value === null || value === '' ? undefined : value;
  }

  number(name: string, fallback: number): number {
    const value = this.get(name) ?? fallback;
    if (typeof value === 'object' || !Number.isFinite(Number(value)))
      throw new Unconvertible(`${name} is not a number.`);
    return Number(value);
  }

  /** Localized text gives the project's primary language. */
  text(name: string): string | undefined {
    const value = this.get(name);
    const language = String(this.data.all('ProjectSettings')[0]?.PrimaryLanguage);
    const texts = isRecord(value)
      ? [value[language], ...Object.keys(value).map((tag) => tag !== 'notes' && value[tag])]
      : [value];
    return texts.find((text): text is string => typeof text === 'string' && text !== '');
  }

  /** The names that a pick list holds, without "None". */
  picks(name: string): string[] {
    return namesPicked(
      name,
      this.get(name),
      this.data.property(this.schema, name)?.Specification,
      this.data.is(this.schema, name, 'many'),
    );
  }

  /** The same, each as its meaning in a table whose keys are in lower case. */
  choices<T>(name: string, meanings: ReadonlyMap<string, T>): T[] {
    return this.picks(name).map((picked) => {
      const meaning = meanings.get(picked.toLowerCase());
      if (meaning === undefined) throw new Unconvertible(`${name} is "${picked}", which has no counterpart.`);
      return meaning;
    });
  }
}
