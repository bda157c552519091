import { isRecord } from '../files/values.js';

export type Fields = Record<string, unknown>;

/** Something in the file that has no counterpart in a pack. The message says why. */
export class Unconvertible extends Error {}

/** A collection is a list of documents, or a map from their ids. */
export const documentsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value ? Object.values(value) : [];

/** A reference is `{Id}` or a bare id. */
export function idOf(reference: unknown): string | undefined {
  const id = isRecord(reference) ? reference.Id : reference;
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

export const isSpellable = (name: string): boolean => !/[^ -~]/.test(name) && /[a-z\d]/i.test(name);

/** `AmmoInMagazine` gives `ammo_in_magazine`. */
export function snakeCase(name: string): string {
  if (!isSpellable(name)) throw new Unconvertible(`An id holds only Latin letters and digits, and "${name}" does not.`);
  return name
    .match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g)!
    .join('_')
    .toLowerCase();
}

/** A file of the Charon game data editor, in its project or its published form. */
export class GameData {
  readonly collections: ReadonlyMap<string, Fields[]>;
  private readonly properties = new Map<string, Fields>();
  private readonly byId = new Map<string, Fields>();

  constructor(collections: Fields) {
    this.collections = new Map(
      Object.entries(collections).map(([name, all]) => [name, documentsIn(all).filter(isRecord)]),
    );
    for (const [name, documents] of this.collections)
      for (const fields of documents) this.byId.set(`${name} ${idOf(fields)}`, fields);
    for (const schema of this.all('Schema')) {
      for (const property of documentsIn(schema.Properties).filter(isRecord)) {
        this.properties.set(`${String(schema.Name)} ${String(property.Name)}`, property);
      }
    }
  }

  all(collection: string): Fields[] {
    return this.collections.get(collection) ?? [];
  }

  property(schema: string, name: string): Fields | undefined {
    return this.properties.get(`${schema} ${name}`);
  }

  /** The documents of a field, whether they are written there or only referred to. */
  within(value: unknown, schema: string): Document[] {
    return documentsIn(value).map((item) => {
      const isReference = !isRecord(item) || Object.keys(item).every((key) => ['Id', 'DisplayName'].includes(key));
      const fields = isReference ? this.byId.get(`${schema} ${idOf(item)}`) : item;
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
    return Object.keys(this.fields).filter((name) => !this.read.has(name) && (this.fields[name] ?? '') !== '');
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

  /** The names that a pick list holds, without "None". A number stands for one name, by the file's own numbering. */
  picks(name: string): string[] {
    const specification = this.data.property(this.schema, name)?.Specification;
    const options = [...new URLSearchParams(typeof specification === 'string' ? specification : '')].filter(([key]) =>
      key.startsWith('pick.'),
    );
    const words = [this.get(name) ?? []].flat().flatMap((value) => String(value as string).split(/[,|]/));
    return words.flatMap((untrimmed) => {
      const word = untrimmed.trim();
      const names = /^-?\d+$/.test(word)
        ? options.filter(([, number]) => Number(number) === Number(word)).map(([key]) => key.slice(5))
        : [word];
      if (names.length === 0)
        throw new Unconvertible(`${name} is ${word}, and the file's schema gives that number no name.`);
      if (names.length > 1) {
        throw new Unconvertible(
          `${name} is ${word}, which is ambiguous: ${names.join(' and ')} share it. Renumber one, or write the name.`,
        );
      }
      return names.filter((picked) => !/^(none)?$/i.test(picked));
    });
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
