// Reads types out of contracts. It goes by their form alone, so that a client's types need no zod.

type InputOf<Schema> = Schema extends { _zod: { input: infer Type } } ? Type : never;
type OutputOf<Schema> = Schema extends { _zod: { output: infer Type } } ? Type : never;

/** The entries of one of the contracts' maps, as a union of `{ key, value }`. */
type Entries<C, Map extends string> = C extends { readonly [M in Map]: infer All }
  ? { [Key in keyof All & string]: { key: Key; value: All[Key] } }[keyof All & string]
  : never;

type PlayerOperations<C> = Extract<
  Exclude<Entries<C, 'operations'>['value'], { role: string }>,
  { name: string; input: unknown; output: unknown }
>;

/** The server holds a verbatim field as text; to a client it is an object. */
type Parsed<Fields, O, Side extends string, Value> =
  NonNullable<O['verbatim' & keyof O]> extends infer Verbatim
    ? [Verbatim] extends [never]
      ? Fields
      : Verbatim extends Record<Side, infer Field extends string>
        ? Omit<Fields, Field> & Record<Field, Value>
        : Fields
    : never;

export type OperationsOf<C> = {
  [O in PlayerOperations<C> as O['name']]: {
    input: Parsed<InputOf<O['input']>, O, 'input', object>;
    output: Parsed<OutputOf<O['output']>, O, 'output', Record<string, unknown>>;
  };
};

export type PushesOf<C> = { [Push in Entries<C, 'pushes'> as Push['key']]: OutputOf<Push['value']> };

/** The parts that these contracts add to `game.bootstrap`. */
export type PartsOf<C> = {
  [O in PlayerOperations<C> as true extends O['bootstrap' & keyof O] ? O['name'] : never]?: OutputOf<O['output']>;
};

/** A list that was not kept as literals tells nothing of which fields are public. */
type Literal<Field> = string extends Field ? never : Field;

/** The kinds that these contracts add to the catalogue. They are optional, since a game may leave a plugin out. */
export type KindsOf<C, Entry> = {
  [
    Kind in Entries<C, 'content'> as Kind['value'] extends { public: readonly unknown[] } ? Kind['key'] : never
  ]?: Kind['value'] extends { schema: infer Schema; public: readonly (infer Field)[] }
    ? (Entry & Pick<OutputOf<Schema>, Exclude<Literal<Field>, keyof Entry> & keyof OutputOf<Schema>>)[]
    : never;
};

export type CodesOf<C> = C extends { problem(code: infer Code, detail: string): unknown }
  ? Code
  : C extends { readonly api?: { codes: infer Code } }
    ? Code
    : never;
