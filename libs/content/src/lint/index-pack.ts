import { checkFormula, compileFormula, didYouMean } from '#formula';
import { calendarFaults } from '../calendar/check.js';
import { CORE_ATTRIBUTES } from '../core-attributes.js';
import type { Kind, RawPack } from '../kinds.js';
import { TURN_POOLS } from '../schema/pools.js';
import { DEFAULT_RARITIES } from '../schema/rarities.js';
import type { Known, ScopeName } from '../schema/known.js';
import { PACK_FORMAT, type PackFormat } from '../stored/stored-pack.js';
import { guildFormulaCheck } from './guild-formulas.js';
import { formulaScopes } from './scopes.js';

/** Each looks through every name of the pack, so making one for each of thousands of problems takes quadratic time. */
const MAX_SUGGESTIONS = 100;

/** A field of an entry that may be of any shape. */
export const fieldOf = (entry: unknown, key: string): unknown => (entry as Record<string, unknown> | null)?.[key];

function raritiesOf({ settings }: RawPack): string[] {
  const listed = fieldOf(settings, 'rarities');
  return Array.isArray(listed) ? listed.filter((rarity) => typeof rarity === 'string') : DEFAULT_RARITIES;
}

/** Finds what a pack defines. An entry with faults of its own still counts, so that one fault is reported once. */
export function indexPack(raw: RawPack, format: PackFormat = PACK_FORMAT): Known {
  const strings = (kind: string, key: string) =>
    (raw[kind as Kind] ?? []).flatMap((entry) => fieldOf(entry, key)).filter((value) => typeof value === 'string');
  const find = (kind: string) => {
    if (kind === 'attributes') return [...Object.keys(CORE_ATTRIBUTES), ...strings(kind, 'id')];
    if (kind === 'pools') return ['health', 'resource', ...TURN_POOLS.map(({ id }) => id), ...strings(kind, 'id')];
    if (kind === 'channels') return [...strings('damageTypes', 'id'), ...strings('attributes', 'channel')];
    if (kind === 'currencies') return ['gold', ...strings(kind, 'id')];
    if (kind === 'rarities') return raritiesOf(raw);
    if (kind === 'tags') return [...strings('effects', 'tags'), ...strings('relics', 'tags')];
    return strings(kind, 'id');
  };
  const found = new Map<string, Set<string>>();
  const ids = (kind: string) => {
    const set = found.get(kind) ?? new Set(find(kind));
    found.set(kind, set);
    return set;
  };
  const idsIn = (kind: string, id: string, list: string) => {
    const entry = raw[kind as Kind]?.find((one) => fieldOf(one, 'id') === id);
    return [fieldOf(entry, list)].flat().map((thing) => String(fieldOf(thing, 'id')));
  };
  let scopes: ReturnType<typeof formulaScopes> | undefined;
  const scopeOf = (name: ScopeName) => (scopes ??= formulaScopes(ids))[name];
  let suggestionsLeft = MAX_SUGGESTIONS;
  const choicesOf = (all: Iterable<string>) => (suggestionsLeft-- > 0 ? all : []);
  return {
    ids,
    mentions: new Map(),
    calendarFaults,
    eventNames: Object.keys(format.events),
    guildFormulaProblems: guildFormulaCheck(format, ids, choicesOf, idsIn),
    suggest: (word, choices) => didYouMean(word, choicesOf(choices)),
    formulaProblems(scope, text) {
      const { names, ...rest } = scopeOf(scope);
      return checkFormula(text, {
        ...rest,
        names: { get: (name) => names.get(name), keys: () => choicesOf(names.keys()) },
      });
    },
    reads: (scope, text) => compileFormula(text, scopeOf(scope)).reads,
  };
}
