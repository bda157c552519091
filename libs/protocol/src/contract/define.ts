// A plugin's contract is all that clients and other plugins may know of it. It holds schemas and no rules.
import { z } from 'zod';
import type { FactDefinition, KindChecks } from '#content/fields';
import type { Operation } from '../operation.js';
import { Problem } from '../problem.js';

type Schemas = Readonly<Record<string, z.ZodType>>;

export interface OperationDefinition extends Omit<Operation, 'name' | 'problems' | 'ownProblems'> {
  /** By default `PLUGIN.KEY`, or with a role `admin.PLUGIN.KEY`. */
  readonly name?: string;
  /** The problem codes that `/docs` lists for it: Guildhall's, or the contract's own. */
  readonly problems?: readonly string[];
}

/** A message that one actor sends to another, or that a flow calls. */
export interface MessageDefinition {
  /** By default `PLUGIN.KEY`. It is stored with each message, so keep it when the key changes. */
  readonly name?: string;
  /** The kind of actor that handles it: `guild`, or a shared actor's kind. */
  readonly to: string;
  readonly input: z.ZodType;
  /** The reply that a `call` returns. */
  readonly output?: z.ZodType;
  /** Its handler is a query: it may wait and changes nothing. Queries and lookups may `call` only such messages. */
  readonly readOnly?: boolean;
}

/** A read-only question that other plugins can put to this one with `ask`. */
export interface QueryDefinition {
  readonly input: z.ZodType;
  readonly output: z.ZodType;
}

export interface ContentKindDefinition extends KindChecks {
  /** The schema of one entry. */
  readonly schema: z.ZodType<{ id: string }>;
  /** By default the kind's name in snake case. */
  readonly folder?: string;
  readonly description?: string;
  /** The fields that clients see in the catalogue. Without this list the kind stays on the server. */
  readonly public?: readonly string[];
}

export interface ContractDefinition {
  /** Names the plugin's ops, events and stored state, so it must never change. */
  readonly name: string;
  readonly operations?: Readonly<Record<string, OperationDefinition>>;
  readonly messages?: Readonly<Record<string, MessageDefinition>>;
  readonly queries?: Readonly<Record<string, QueryDefinition>>;
  /** What it emits, each as `PLUGIN.KEY`. A key with a full stop is the whole name. */
  readonly events?: Schemas;
  /** What it pushes to clients, named as events are. */
  readonly pushes?: Schemas;
  /** Its kinds of content, each a folder of the pack. */
  readonly content?: Readonly<Record<string, z.ZodType<{ id: string }> | ContentKindDefinition>>;
  /** Its section of `pack.yaml`, under the plugin's name. Each field needs a default. */
  readonly settings?: z.ZodType;
  /** Set this if the settings govern something that guilds share. Only an overlay for everyone may then change them. */
  readonly sharedSettings?: boolean;
  /** The names that it adds to formulas over a guild. */
  readonly facts?: Readonly<Record<string, FactDefinition>>;
  /** Its own refusals: for each code, the HTTP status and a title. */
  readonly problems?: Readonly<Record<string, readonly [status: number, title: string]>>;
}

type Part<D, Key extends string> = D extends { readonly [K in Key]: infer Value } ? Value : Record<never, never>;
type NameOf<One, Default> = One extends { readonly name: infer Name extends string } ? Name : Default;
type Prefix<One> = One extends { readonly role: string } ? 'admin.' : '';

type Qualified<Name extends string, Map> = {
  readonly [Key in keyof Map & string as Key extends `${string}.${string}` ? Key : `${Name}.${Key}`]: Map[Key];
};

type Named<Name extends string, Map> = {
  readonly [Key in keyof Map & string]: Omit<Map[Key], 'name' | 'problems'> & {
    readonly name: NameOf<Map[Key], `${Prefix<Map[Key]>}${Name}.${Key}`>;
  };
};

type Kinds<Map> = {
  readonly [Key in keyof Map]: Omit<ContentKindDefinition, 'schema'> & {
    readonly folder: string;
    readonly schema: Map[Key] extends { readonly schema: infer Schema } ? Schema : Map[Key];
  } & (Map[Key] extends { readonly public: infer Fields } ? { readonly public: Fields } : unknown);
};

/** A contract with every default filled in. */
export interface Contract {
  readonly name: string;
  readonly operations: Readonly<Record<string, Operation>>;
  readonly messages: Readonly<Record<string, MessageDefinition & { readonly name: string }>>;
  readonly queries: Readonly<Record<string, QueryDefinition & { readonly name: string }>>;
  readonly events: Schemas;
  readonly pushes: Schemas;
  readonly content: Readonly<Record<string, ContentKindDefinition & { readonly folder: string }>>;
  readonly settings: z.ZodType | undefined;
  readonly sharedSettings?: boolean | undefined;
  readonly facts: Readonly<Record<string, FactDefinition>>;
}

export type ContractOf<D extends ContractDefinition> = {
  readonly name: D['name'];
  readonly operations: Named<D['name'], Part<D, 'operations'>>;
  readonly messages: Named<D['name'], Part<D, 'messages'>>;
  readonly queries: Named<D['name'], Part<D, 'queries'>>;
  readonly events: Qualified<D['name'], Part<D, 'events'>>;
  readonly pushes: Qualified<D['name'], Part<D, 'pushes'>>;
  readonly content: Kinds<Part<D, 'content'>>;
  readonly settings: D extends { readonly settings: infer Settings } ? Settings : undefined;
  readonly facts: Part<D, 'facts'>;
  /** One of the contract's own refusals, to be thrown. */
  problem(code: keyof Part<D, 'problems'> & string, detail: string): Problem;
};

const mapEntries = <From, To>(
  map: Readonly<Record<string, From>> | undefined,
  entry: (key: string, value: From) => [string, To],
) => Object.fromEntries(Object.entries(map ?? {}).map(([key, value]) => entry(key, value)));

export function defineContract<const D extends ContractDefinition>(definition: D): ContractOf<D> {
  const { name, problems: ownProblems = {} } = definition;
  const named = <One extends { readonly name?: string; readonly input: unknown }>(key: string, one: One) =>
    [key, { ...one, name: one.name ?? `${'role' in one ? 'admin.' : ''}${name}.${key}` }] as [string, object];
  const qualified = (key: string, schema: z.ZodType): [string, z.ZodType] => [
    key.includes('.') ? key : `${name}.${key}`,
    schema,
  ];
  const contract = {
    name,
    operations: mapEntries(definition.operations, (key, one) => named(key, { ...one, ownProblems })),
    messages: mapEntries(definition.messages, named),
    queries: mapEntries(definition.queries, named),
    events: mapEntries(definition.events, qualified),
    pushes: mapEntries(definition.pushes, qualified),
    content: mapEntries(definition.content, (key, kind) => {
      const folder = key.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      return [key, { folder, ...(kind instanceof z.ZodType ? { schema: kind } : kind) }];
    }),
    settings: definition.settings,
    sharedSettings: definition.sharedSettings,
    facts: definition.facts ?? {},
    problem(code: string, detail: string) {
      const [status, title] = ownProblems[code] ?? [];
      if (!status || !title) throw new Error(`The contract "${name}" declares no problem "${code}".`);
      return Problem.from({ code, status, title, detail });
    },
  };
  return contract as unknown as ContractOf<D>;
}
