// The names in formulas over a guild. The check of a pack and the server that runs it both take them from here.
import { z } from 'zod';
import type { FactDefinition } from './schema/extensions.js';

export const KERNEL_FACTS = {
  age_days: { description: 'Whole days since the guild was founded.' },
  age_hours: { description: 'Whole hours since the guild was founded.' },
  holdings: { description: 'How much it has of an asset: `holdings.gold`, `holdings.relic.iron_pike`.', of: 'assets' },
  cleared: { description: 'Whether it has won an encounter.', type: 'boolean', of: 'encounters' },
  clears: { description: 'How many different encounters it has won.' },
  roster_size: { description: 'How many vessels it has.' },
} as const satisfies Record<string, FactDefinition>;

type Ids = (kind: string) => Iterable<string>;
type ValueType = NonNullable<FactDefinition['type']>;

export interface FactName {
  readonly type: ValueType;
  readonly fact: string;
  /** The entry or the asset, for a fact that has a name for each. */
  readonly id: string;
}

export interface EventName {
  readonly type: ValueType;
  readonly path: readonly string[];
  /** Every value that it can have. */
  readonly values?: readonly string[] | undefined;
}

const ASSET_KINDS = ['relic', 'item', 'artifact', 'vessel', 'guildmaster'];

/** Each id with its spelling, since a formula would read `-` as a minus. An id that needs no respelling comes last, and so wins. */
function spelled(ids: Ids, kind: string): [spelling: string, id: string][] {
  const all =
    kind === 'assets'
      ? [...ids('currencies'), ...ASSET_KINDS.flatMap((one) => Array.from(ids(`${one}s`), (id) => `${one}:${id}`))]
      : [...ids(kind)];
  return all
    .sort((a, b) => Number(b.includes('-')) - Number(a.includes('-')))
    .map((id) => [id.replace(':', '.').replaceAll('-', '_'), id]);
}

export function factNames(facts: Readonly<Record<string, FactDefinition>>, ids: Ids): Map<string, FactName> {
  const names = new Map<string, FactName>();
  for (const [fact, { type = 'number', of }] of Object.entries(facts)) {
    if (of === undefined) names.set(fact, { type, fact, id: '' });
    else for (const [spelling, id] of spelled(ids, of)) names.set(`${fact}.${spelling}`, { type, fact, id });
  }
  return names;
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

function* namesIn(given: JsonSchema, path: string[], ids: Ids): Generator<[string, EventName]> {
  const schema = given.anyOf?.find(({ type }) => type !== 'null') ?? given;
  const type = [schema.type].flat().find((one) => one !== 'null');
  const name = ['event', ...path].join('.');
  if (type === 'number' || type === 'integer') yield [name, { type: 'number', path }];
  else if (type === 'boolean') yield [name, { type, path }];
  else if (type === 'array') yield [`${name}.count`, { type: 'number', path: [...path, 'length'] }];
  else if (type === 'string') {
    // A field such as `encounterId` holds an id of that kind, so a misspelt one can be reported.
    const known = path.at(-1)?.endsWith('Id') ? [...ids(`${path.at(-1)!.slice(0, -2)}s`)] : [];
    const values = (schema.enum as string[] | undefined) ?? (known.length > 0 ? known : undefined);
    yield [name, { type, path, values: values && [...values, ''] }];
  } else if (schema.properties) {
    for (const [key, inner] of Object.entries(schema.properties))
      yield* namesIn(inner as JsonSchema, [...path, key], ids);
  } else if (type === 'object') {
    for (const [spelling, asset] of spelled(ids, 'assets'))
      yield [`${name}.${spelling}`, { type: 'number', path: [...path, asset] }];
  }
}

/** `event.FIELD` for each field of an event. A list gives its `count`, and a map of goods each asset. */
export const eventNames = (event: z.ZodType | undefined, ids: Ids): Map<string, EventName> =>
  new Map(event ? namesIn(z.toJSONSchema(event, { unrepresentable: 'any' }), [], ids) : []);
