import { didYouMean } from '#formula';
import { findColumn, normalizeName } from '../../files/tables/columns.js';
import { KIND_NAMES, KINDS, type Kind } from '../../kinds.js';
import type { Fault } from '../../lint/parse.js';
import type { Converted, Converter } from '../converted.js';
import { kebabCase, type Document, type GameData } from '../game-data.js';
import type { Names } from '../names.js';
import { FieldPaths } from './field-paths.js';
import type { MappingFile } from './schema.js';
import { Sources } from './sources.js';

export interface Mapping {
  /** By the name of a collection. */
  converters: Map<string, Converter>;
  /** By schema, the fields that the mapping leaves unused. */
  unread: ReadonlyMap<string, ReadonlySet<string>>;
  /** Mistakes, by their path in the mapping file. */
  faults: Fault[];
}

/** The ids of some kinds are names in formulas, which cannot hold a hyphen. */
function isNamedInFormulas(kind: Kind): boolean {
  const column = findColumn(KINDS[kind].schema, 'id');
  const patterns = typeof column === 'string' ? [] : column.forms.map(({ pattern }) => pattern ?? '');
  return patterns.some((pattern) => !new RegExp(pattern).test('a-b'));
}

function findKinds(data: GameData, { collections }: MappingFile, faults: Fault[]): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  const choose = (word: string, choices: string[]) =>
    didYouMean(word, choices) || ` Choose from: ${choices.join(', ')}.`;
  const schemas = data.all('Schema').map(({ Name }) => String(Name));
  const folders = KIND_NAMES.map((kind) => KINDS[kind].folder);
  for (const [collection, { kind: name }] of Object.entries(collections)) {
    const kind = KIND_NAMES.find((known) => normalizeName(known) === normalizeName(name));
    if (!schemas.includes(collection)) {
      const message = `The game data has no schema "${collection}".${choose(collection, schemas)}`;
      faults.push({ path: ['collections', collection], message });
    } else if (kind) kinds.set(collection, kind);
    else {
      const message = `There is no kind "${name}".${choose(name, folders)}`;
      faults.push({ path: ['collections', collection, 'kind'], message });
    }
  }
  return kinds;
}

/** Checks a mapping file against the game data's schemas and the pack's, and makes a converter for each collection. */
export function compileMapping(data: GameData, names: Names, file: MappingFile): Mapping {
  const faults: Fault[] = [];
  const kinds = findKinds(data, file, faults);
  const inFormulas = new Set([...kinds].filter(([, kind]) => isNamedInFormulas(kind)).map(([schema]) => schema));
  // What no line maps may still be a key among attributes, which is the commonest use of such a reference.
  const idFor = (schema: string, spelt: string) =>
    inFormulas.has(schema) || !kinds.has(schema) ? names.translate(spelt) : (names.given(spelt) ?? kebabCase(spelt));
  const paths = new FieldPaths(data, names, idFor);

  const converters = new Map<string, Converter>();
  for (const [collection, kind] of kinds) {
    const { schema } = KINDS[kind];
    const { fields } = file.collections[collection]!;
    const label = ['name', 'display'].find((name) => typeof findColumn(schema, name) !== 'string');
    const implied = { id: 'Id', ...(label && data.property(collection, 'Name') && { [label]: 'Name' }) };
    let notes: string[] = [];
    const sources = new Sources(paths, schema, faults, (note) => notes.push(note));
    const read = sources.fields(collection, { ...implied, ...fields }, [], ['collections', collection, 'fields']);
    converters.set(collection, (document: Document): Converted => {
      notes = [];
      const entry = read(document);
      if (label) entry[label] ??= data.spell(collection, document.id ?? '');
      return { entries: { [kind]: [entry] }, notes };
    });
  }
  return { converters, unread: paths.unread, faults };
}
