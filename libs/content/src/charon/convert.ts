import { buildPack } from '../build.js';
import { isRecord } from '../files/values.js';
import { convertAbility, type ConvertedAbility } from './abilities.js';
import { convertFormula, isTree } from './formulas.js';
import { Document, GameData, idOf, Unconvertible, type Fields } from './game-data.js';
import { Names } from './names.js';

const USED = ['Schema', 'Ability', 'AbilityCost', 'Effect', 'GameEntityAttribute'];

export interface Conversion {
  entries: Record<'attributes' | 'pools' | 'abilities' | 'effects', Fields[]>;
  /** The abilities that are not in the pack. */
  skipped: { ability: string; reason: string }[];
  notes: { ability: string; note: string }[];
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

/** Charon counts rounds where a pack counts seconds. */
function inSeconds(converted: ConvertedAbility, roundSeconds: number): ConvertedAbility {
  for (const entry of [...converted.abilities, ...converted.effects]) {
    for (const key of ['cooldown', 'warmup', 'duration'])
      if (typeof entry[key] === 'number') entry[key] *= roundSeconds;
  }
  return converted;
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

/** Takes the abilities with which the pack would fail its check out of it. Others may then fail in turn. */
function dropUnsound(
  converted: Map<{ ability: string }, ConvertedAbility>,
  names: Names,
  skipped: Conversion['skipped'],
): Conversion['entries'] {
  for (;;) {
    const owned = (kind: 'abilities' | 'effects') =>
      [...converted].flatMap(([owner, parts]) => parts[kind].map((entry) => ({ owner, entry })));
    const parts = { abilities: owned('abilities'), effects: owned('effects') };
    const entries = {
      ...names.entries(),
      abilities: parts.abilities.map(({ entry }) => entry),
      effects: parts.effects.map(({ entry }) => entry),
    };
    const before = converted.size;
    for (const { kind, index, path, message } of buildPack(entries).problems) {
      const owner = kind === 'abilities' || kind === 'effects' ? parts[kind][index]!.owner : undefined;
      if (owner && converted.delete(owner)) skipped.push({ ...owner, reason: `${path.join('.')}: ${message}` });
    }
    if (converted.size === before) return entries;
  }
}

/** Turns the `Collections` of a Charon file into entries of a pack, and accounts for all the rest. */
export function convertCharon(collections: Fields, roundSeconds: number): Conversion {
  const data = new GameData(collections);
  const names = new Names(data);
  const skipped: Conversion['skipped'] = [];
  const converted = new Map<{ ability: string }, ConvertedAbility>();
  for (const fields of data.all('Ability')) {
    const ability = idOf(fields) ?? '';
    const outcome = attempt(() => convertAbility(data, new Document(data, 'Ability', fields), names));
    if ('reason' in outcome) skipped.push({ ability, ...outcome });
    else converted.set({ ability }, inSeconds(outcome, roundSeconds));
  }
  return {
    entries: dropUnsound(converted, names, skipped),
    skipped,
    notes: [...converted].flatMap(([owner, { notes }]) => notes.map((note) => ({ ...owner, note }))),
    formulas: [...data.collections].flatMap(([name, documents]) => listFormulas(documents, name, names)),
    unusedCollections: [...data.collections]
      .filter(([name]) => !USED.includes(name))
      .map(([name, { length }]) => ({ name, documents: length })),
  };
}
