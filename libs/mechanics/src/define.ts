import type { z } from 'zod';
import type { EffectBuilder } from './effect-builder.js';
import type { Engine, Script } from './engine.js';
import type { Fields } from './fields.js';

interface Definition<Type extends string, Shape extends z.ZodRawShape> {
  /** What a designer writes as `type`. Actions and components share one set of names. */
  readonly type: Type;
  /** Raise it whenever the same settings could play differently. */
  readonly version: number;
  /** For the content reference and for editors. */
  readonly description: string;
  /** Its settings, as zod schemas by field name. */
  schema(fields: Fields): Shape;
}

export type Settings<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export interface ActionMechanic<
  Type extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
> extends Definition<Type, Shape> {
  readonly kind: 'action';
  /**
   * By default an action needs a unit. With `spot` it also runs when it is aimed at empty ground. With `cells` it
   * moreover runs once for a whole zone, and not once for each unit in it.
   */
  readonly actsOn?: 'unit' | 'spot' | 'cells';
  /** Runs once for each use in a pack. The script that it gives runs for each unit that the action reaches. */
  compile(settings: Settings<Shape>, engine: Engine): Script;
}

export interface ComponentMechanic<
  Type extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
> extends Definition<Type, Shape> {
  readonly kind: 'component';
  /** Runs once for each effect that has the component, and adds to that effect. */
  compile(settings: Settings<Shape>, effect: EffectBuilder, engine: Engine): void;
}

export type Mechanic = ActionMechanic | ComponentMechanic;

function checkDefinition({ type, version }: Pick<Mechanic, 'type' | 'version'>): void {
  if (typeof type !== 'string' || !/^[a-z][a-z0-9_]*$/.test(type)) {
    throw new TypeError(`A mechanic's type is lower-case letters, digits and "_", not ${JSON.stringify(type)}.`);
  }
  if (!Number.isInteger(version) || version < 1) {
    throw new TypeError(`The version of the mechanic "${type}" must be a whole number from 1.`);
  }
}

export function defineAction<const Type extends string, Shape extends z.ZodRawShape>(
  definition: Omit<ActionMechanic<Type, Shape>, 'kind'>,
): ActionMechanic<Type, Shape> {
  checkDefinition(definition);
  return { kind: 'action', ...definition };
}

export function defineComponent<const Type extends string, Shape extends z.ZodRawShape>(
  definition: Omit<ComponentMechanic<Type, Shape>, 'kind'>,
): ComponentMechanic<Type, Shape> {
  checkDefinition(definition);
  return { kind: 'component', ...definition };
}

/** Throws if two mechanics have one name. */
export function mechanicsByName(standard: readonly Mechanic[], extra: readonly Mechanic[]): Map<string, Mechanic> {
  const all = new Map(standard.map((mechanic) => [mechanic.type, mechanic]));
  for (const mechanic of extra) {
    const first = all.get(mechanic.type);
    if (first) {
      const owner = standard.includes(first) ? `Guildhall's own ${first.kind}` : `another added ${first.kind}`;
      throw new Error(`The ${mechanic.kind} "${mechanic.type}" has the name of ${owner}. Give it another type.`);
    }
    all.set(mechanic.type, mechanic);
  }
  return all;
}
