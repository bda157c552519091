// The schemas of actions and components, put together from the mechanics' own.
import { z } from 'zod';
import { didYouMean } from '#formula';
import { mechanicsByName, STANDARD_MECHANICS } from '#mechanics';
import type { Action, Component, Fields, Mechanic } from '#mechanics';
import { expandDamageShorthand } from './damage-shorthand.js';
import { scalableModifiers } from './modifiers.js';
import { groupSelector, side, zone } from './targeting.js';
import { trigger } from './triggers.js';
import { magic, orFormula, polarity, ref, refs, scalable, seconds } from './values.js';

export type { Action };

const NO_MECHANICS: readonly Mechanic[] = [];

// Abilities, effects, relics and surfaces all hold actions, so a game's own mechanics reach their schemas by this
// variable. zod hands a schema no state of the caller's, and parsing is synchronous.
let extra = NO_MECHANICS;

/** Runs synchronous work during which every schema also knows a game's own mechanics. Throws for a duplicate name. */
export function withMechanics<T>(mechanics: readonly Mechanic[], work: () => T): T {
  const before = extra;
  extra = mechanics.length > 0 ? mechanics : NO_MECHANICS;
  try {
    unionsNow();
    return work();
  } finally {
    extra = before;
  }
}

/** The same object for as long as the same mechanics are known, to key a cache by. */
export const unionsNow = (): Unions => unions.get(extra) ?? unions.set(extra, unionsOf(extra)).get(extra)!;

/** `z.lazy` would keep its first answer. */
function currentUnion<T>(kind: Mechanic['kind']): z.ZodType<T> {
  const get = () => unionsNow()[kind] as z.ZodType<T>;
  const lazy = z.lazy(get);
  Object.defineProperty(lazy._zod, 'innerType', { get });
  return lazy;
}

export const actions = z.array(z.preprocess(expandDamageShorthand, currentUnion<Action>('action')));
export const components = z.array(currentUnion<Component>('component'));

const FIELDS: Fields = {
  z,
  formula: scalable,
  orFormula,
  seconds,
  ref,
  refs,
  polarity,
  magic,
  sides: side,
  trigger,
  selector: groupSelector,
  zone,
  modifiers: scalableModifiers,
  actions,
};

const AIM = {
  to: z
    .union([z.enum(['target', 'self', 'impact', 'other']), groupSelector])
    .default('target')
    .describe("Whom it acts on. `impact` is everyone in the zone, and `other` is the trigger's other participant."),
  when: scalable.optional().describe('Acts only on a unit for which this formula holds.'),
};

function schemaOf(mechanic: Mechanic) {
  const common = { type: z.literal(mechanic.type), ...(mechanic.kind === 'action' && AIM) };
  const own = mechanic.schema(FIELDS);
  const taken = Object.keys(own).find((key) => key in common);
  if (taken) throw new Error(`Every ${mechanic.kind} has a field "${taken}", so "${mechanic.type}" cannot define it.`);
  return z.strictObject({ ...common, ...own }).describe(mechanic.description);
}

function unionOf(kind: Mechanic['kind'], all: ReadonlyMap<string, Mechanic>): z.ZodType {
  const mechanics = [...all.values()].filter((mechanic) => mechanic.kind === kind);
  const names = mechanics.map(({ type }) => type);
  const [first, ...rest] = mechanics.map(schemaOf);
  return z.discriminatedUnion('type', [first!, ...rest], {
    error({ code, input }) {
      const type = code === 'invalid_union' ? (input as { type?: unknown }).type : undefined;
      if (typeof type !== 'string') return undefined;
      const place = kind === 'action' ? 'the "components" of an effect' : 'a list of "actions"';
      if (all.has(type)) return `"${type}" is not ${kind === 'action' ? 'an' : 'a'} ${kind}. It belongs in ${place}.`;
      const advice = didYouMean(type, names) || ` Choose from ${names.join(', ')}, or add the plugin that defines it.`;
      return `There is no ${kind} "${type}".${advice}`;
    },
  });
}

type Unions = Record<Mechanic['kind'], z.ZodType>;
const unions = new WeakMap<readonly Mechanic[], Unions>();

function unionsOf(mechanics: readonly Mechanic[]): Unions {
  const all = mechanicsByName(STANDARD_MECHANICS, mechanics);
  return { action: unionOf('action', all), component: unionOf('component', all) };
}
