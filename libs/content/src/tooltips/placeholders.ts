// A description names its numbers, as in `Deals {amount} damage`, so that it cannot fall behind the rules.
import { didYouMean } from '#formula';
import { entriesIn, type Pack } from '../kinds.js';

/** The kinds whose descriptions may hold placeholders. */
export const TOOLTIP_KINDS = [
  'abilities',
  'effects',
  'relics',
  'perks',
  'items',
  'artifacts',
  'traits',
  'guildmasters',
] as const;

export const hasTooltips = (kind: string) => (TOOLTIP_KINDS as readonly string[]).includes(kind);

export interface Placeholder {
  /** As it was written, with its braces. */
  readonly source: string;
  readonly value: number | string;
  /** It is a time that `cooldown_duration` scales. */
  readonly isCooldown: boolean;
  /** The name for one point of which it gives the formula's rise. */
  readonly per: string | undefined;
  readonly isNegated: boolean;
  readonly isPercent: boolean;
}

export interface BadPlaceholder {
  readonly source: string;
  readonly fault: string;
}

/** One step of the way to a value. An action or a component goes by its place in its list, and by its type. */
type Step = readonly string[];
type Leaf = { readonly steps: readonly Step[]; readonly value: number | string };

/** Braces around a digit are left to clients' own formats, such as `{0}`. */
const BRACES = /(\{\{[^{}]*\}\}|\{\s*-?[A-Za-z][^{}]*\}?)/;
const FORM = /^\{\s*(-)?([\w.-]+)(?:\s+per\s+([\w.]+))?\s*(:%)?\s*\}$/;
const TEXTS = new Set(['id', 'name', 'description', 'asset', 'type']);
const MOST_SHOWN = 4;

function leavesOf(value: unknown, steps: readonly Step[] = []): Leaf[] {
  if (typeof value === 'number' || typeof value === 'string') return [{ steps, value }];
  return Object.entries(value ?? {}).flatMap(([key, inner]: [string, { type?: unknown } | null]) => {
    if (TEXTS.has(key)) return [];
    const type = Array.isArray(value) && typeof inner?.type === 'string' ? [inner.type] : [];
    return leavesOf(inner, [...steps, [key, ...type]]);
  });
}

/** The overlays of a pack share the entries that they leave alone. */
const leavesByEntry = new WeakMap<object, Leaf[]>();

const pathOf = ({ steps }: Leaf) => steps.map(([key]) => key).join('.');

/** A path may skip any step but the last. A bare modifier is written without its `flat`, and may be named so too. */
function isNamed({ steps }: Leaf, names: readonly string[]): boolean {
  const named = steps.at(-1)![0] === 'flat' && names.at(-1) !== 'flat' ? steps.slice(0, -1) : steps;
  if (!named.at(-1)?.includes(names.at(-1)!)) return false;
  let found = 0;
  for (const step of named.slice(0, -1)) if (found < names.length - 1 && step.includes(names[found]!)) found++;
  return found === names.length - 1;
}

/** Gives the value that a path names, or what is wrong with the path. */
function findLeaf(pack: Pack, entry: { id: string }, path: string): Leaf | string {
  const [kind = '', id = '', ...rest] = path.split('.');
  if (hasTooltips(kind) && rest.length > 0) {
    const entries = entriesIn(pack, kind);
    const other = entries.find((one) => one.id === id);
    if (other) return findLeaf(pack, other, rest.join('.'));
    return `There is no "${id}" among the ${kind}.${didYouMean(
      id,
      entries.map((one) => one.id),
    )}`;
  }
  const leaves = leavesByEntry.get(entry) ?? leavesOf(entry);
  leavesByEntry.set(entry, leaves);
  const exact = leaves.find((leaf) => pathOf(leaf) === path);
  const found = exact ? [exact] : leaves.filter((leaf) => isNamed(leaf, path.split('.')));
  if (found.length === 1) return found[0]!;
  if (found.length > 1) return `It could be any of ${found.slice(0, MOST_SHOWN).map(pathOf).join(', ')}. Write which.`;
  const names = new Set(leaves.flatMap(({ steps }) => steps.flat()));
  const stranger = path.split('.').find((name) => !names.has(name));
  return `"${entry.id}" has no number "${path}".${stranger ? didYouMean(stranger, names) : ''}`;
}

function readPlaceholder(pack: Pack, entry: { id: string }, source: string): Placeholder | BadPlaceholder {
  const [, minus, path, per, percent] = FORM.exec(source) ?? [];
  if (!path) return { source, fault: 'Write it as {FIELD}, {-FIELD}, {FIELD:%} or {FIELD per NAME}.' };
  const leaf = findLeaf(pack, entry, path);
  if (typeof leaf === 'string') return { source, fault: leaf };
  const isCooldown = ['cooldown', 'charges.recharge'].includes(pathOf(leaf));
  return { source, value: leaf.value, isCooldown, per, isNegated: !!minus, isPercent: !!percent };
}

/** Splits a description of an entry into its plain text and its placeholders. */
export function parseTooltip(pack: Pack, entry: { id: string }, text: string) {
  return text.split(BRACES).map((part, place): string | Placeholder | BadPlaceholder => {
    if (place % 2 === 0) return part;
    return part.startsWith('{{') ? part.slice(1, -1) : readPlaceholder(pack, entry, part);
  });
}
