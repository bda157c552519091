import { buildPack } from '../overlays/build.js';
import { isRecord } from '../plain-values.js';
import { KIND_NAMES, type Kind, type RawPack } from '../kinds.js';
import { reviewDesign } from '../lint/design/review.js';
import { fieldOf } from '../lint/index-pack.js';
import { convertAbility } from './abilities.js';
import type { Converted, Converter, Entries } from './converted.js';
import { convertFormula, isTree } from './formulas.js';
import { Document, idOf, type GameData } from './game-data.js';
import type { Mapping } from './mapping/mapping.js';
import type { Names } from './names.js';
import { Unconvertible } from './unconvertible.js';

const BUILT_IN = ['Schema', 'ProjectSettings', 'Ability', 'AbilityCost', 'Effect', 'GameEntityAttribute'];

/** A document of the game data. */
interface Origin {
  collection: string;
  id: string;
}

export interface Conversion {
  entries: Entries;
  /** The documents that are not in the pack. */
  skipped: (Origin & { reason: string })[];
  /** One without an id is about its whole collection. */
  notes: { collection: string; id?: string; note: string }[];
  /** Every formula tree of the file, whether or not the pack uses it. */
  formulas: ({ path: string } & ({ formula: string } | { reason: string }))[];
  unusedCollections: { name: string; documents: number }[];
}

function attempt<T>(convert: () => T): T | { reason: string } {
  try {
    return convert();
  } catch (error) {
    if (error instanceof Unconvertible) return { reason: error.message };
    throw error;
  }
}

function listFormulas(value: unknown, path: string, names: Names): Conversion['formulas'] {
  if (isTree(value)) {
    return [
      {
        path,
        ...attempt(() => ({ formula: convertFormula(value, (who, members) => names.member(who, members, false)) })),
      },
    ];
  }
  if (typeof value !== 'object' || value === null) return [];
  const nameOf = (key: string, inner: unknown) => (Array.isArray(value) && isRecord(inner) && idOf(inner)) || key;
  return Object.entries(value).flatMap(([key, inner]) => listFormulas(inner, `${path}/${nameOf(key, inner)}`, names));
}

const idsOf = (entries: unknown[] = []) => entries.map((entry) => fieldOf(entry, 'id'));

/** The engine's and the pack's own attributes keep their definitions, and imported entries use them. */
function keepOwnAttributes(converted: Map<Origin, Converted>, names: Names, own: RawPack): void {
  const defined = new Set([...idsOf(own.attributes), ...idsOf(own.pools)]);
  for (const { entries, notes } of converted.values()) {
    const [id] = idsOf(entries.attributes);
    if (typeof id !== 'string' || (names.isNew(id) && !defined.has(id))) continue;
    entries.attributes = [];
    notes.push(`It is "${id}", which is defined already and stays as it is.`);
  }
}

/** Takes the documents with which the pack would fail its check out of it. Others may then fail in turn. */
function dropInvalid(converted: Map<Origin, Converted>, names: Names, own: RawPack, skipped: Conversion['skipped']) {
  for (;;) {
    const owned = (kind: Kind) =>
      [...converted].flatMap(([origin, { entries }]) => (entries[kind] ?? []).map((entry) => ({ origin, entry })));
    const parts = new Map(KIND_NAMES.map((kind) => [kind, owned(kind)]));
    const entries: Entries = Object.fromEntries([...parts].map(([kind, all]) => [kind, all.map(({ entry }) => entry)]));
    const defined = new Set([own.attributes, own.pools, entries.attributes, entries.pools].flatMap(idsOf));
    const implied = names.entries();
    for (const kind of ['attributes', 'pools'] as const)
      entries[kind] = [...entries[kind]!, ...implied[kind].filter(({ id }) => !defined.has(id))];

    const whole = Object.fromEntries(KIND_NAMES.map((kind) => [kind, [...(own[kind] ?? []), ...entries[kind]!]]));
    const before = converted.size;
    for (const { kind, index, path, message } of buildPack({ ...own, ...whole }, reviewDesign).problems) {
      const origin = kind !== 'settings' && parts.get(kind)![index - (own[kind]?.length ?? 0)]?.origin;
      const reason = path.length > 0 ? `${path.join('.')}: ${message}` : message;
      if (origin && converted.delete(origin)) skipped.push({ ...origin, reason });
    }
    if (converted.size === before) return entries;
  }
}

/** Turns game data into entries that are sound beside a pack's own, and accounts for all the rest. */
export function convertCharon(
  data: GameData,
  names: Names,
  mapping: Mapping,
  pack: { own: RawPack; roundSeconds: number },
): Conversion {
  const converters = new Map<string, Converter>([
    ['Ability', (ability) => convertAbility(data, ability, names, pack.roundSeconds)],
    ...mapping.converters,
  ]);
  const skipped: Conversion['skipped'] = [];
  const converted = new Map<Origin, Converted>();
  for (const [collection, convert] of converters) {
    for (const fields of data.all(collection)) {
      const origin = { collection, id: idOf(fields) ?? '' };
      const outcome = attempt(() => {
        origin.id = data.spell(collection, origin.id);
        return convert(new Document(data, collection, fields));
      });
      if ('reason' in outcome) skipped.push({ ...origin, ...outcome });
      else converted.set(origin, outcome);
    }
  }
  keepOwnAttributes(converted, names, pack.own);
  const entries = dropInvalid(converted, names, pack.own, skipped);
  const unread = [...mapping.unread].filter(([, fields]) => fields.size > 0);
  return {
    entries,
    skipped,
    notes: [
      ...[...converted].flatMap(([origin, { notes }]) => notes.map((note) => ({ ...origin, note }))),
      ...unread.map(([collection, fields]) => ({
        collection,
        note: `These fields were not used: ${[...fields].join(', ')}.`,
      })),
    ],
    formulas: [...data.collections].flatMap(([name, documents]) => listFormulas(documents, name, names)),
    unusedCollections: [...data.collections]
      .filter(([name, { length }]) => length > 0 && !BUILT_IN.includes(name) && !converters.has(name))
      .map(([name, { length }]) => ({ name, documents: length })),
  };
}
