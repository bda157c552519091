export type ValueType = 'number' | 'boolean' | 'string';

/**
 * Where a name's value comes from. The path `['self', 'stats', 3]` compiles to `context.self.stats[3]`; its steps are
 * the caller's own members and indexes, never a pack's ids. A boolean may be held as 1 and 0. A name with `call` is a
 * function of one number.
 */
export type Binding<Context> = {
  /** A number unless stated. */
  type?: ValueType;
  /** Every value that a string can take, so that comparing it with any other is reported. */
  values?: readonly string[];
} & (
  | { path: readonly (string | number)[] }
  | { read: (context: Context) => number | boolean | string }
  | { constant: number | boolean | string }
  | { call: (context: Context, argument: number) => number }
);

/** Each shape's arguments in order, with their defaults; `null` marks one that must be given. */
export type Shapes = Readonly<Record<string, Readonly<Record<string, number | null>>>>;

/** What `shape.Sphere(min: 0, max: 10)` gives: `{ kind: 'Sphere', args: { min: 0, max: 10 } }`. */
export interface Shape {
  kind: string;
  args: Record<string, number>;
}

/** Everything that a formula may name. */
export interface Scope<Context> {
  /** By full name, dots included. A `Map` will do; `keys` is called only to make a suggestion. */
  names: { get(name: string): Binding<Context> | undefined; keys(): Iterable<string> };
  /** Draws from [0, 1). Without it, `random` is refused. */
  random?: (context: Context) => number;
  shapes?: Shapes;
}
