import { isRecord } from '../../plain-values.js';
import type { Kind, Pack } from '../../kinds.js';
import type { Action } from '../../schema/actions.js';
import type { Attribute } from '../../schema/damage.js';
import type { Component } from '../../schema/effects.js';
import type { Relic } from '../../schema/units.js';
import type { Scalable } from '../../schema/values.js';
import type { ReviewContext } from '../pass.js';
import { fieldOf } from '../index-pack.js';
import { type Analysis, analyse } from './analyse.js';
import { ANY, exactly, NOT_NEGATIVE, type Range, SHARE } from './ranges.js';
import { Spot } from './spot.js';

export type Placed<T> = readonly [value: T, spot: Spot];

/** A check of what a designer meant. */
export type Check = (design: Design) => void;

/** The kinds that hold actions, selectors, modifiers or formulas. */
const BATTLE_KINDS = [
  'abilities',
  'aiProfiles',
  'artifacts',
  'damageTypes',
  'effects',
  'encounters',
  'guildmasters',
  'items',
  'perks',
  'pools',
  'relics',
  'stages',
  'surfaces',
  'traits',
] as const;

const UNIT_RANGES = new Map(Object.entries({ health_share: SHARE, resource: NOT_NEGATIVE, shield: NOT_NEGATIVE }));
const BATTLE_RANGES = new Map(
  Object.entries({ time: { min: 0, max: 3600 }, distance: NOT_NEGATIVE, amount: NOT_NEGATIVE, stacks: NOT_NEGATIVE }),
);

/** A pack under review, with the look-ups that its checks share. */
export class Design {
  /** Every object inside the entries that battles use. */
  readonly objects: Placed<Record<string, unknown>>[] = [];
  readonly actions: Placed<Action>[];
  readonly components: Placed<Component>[];
  readonly settings: Spot;
  /** The attributes that anything modifies. */
  readonly modified = new Set<string>();
  /** The effects that anything grants as a passive. */
  readonly passives: Set<string>;
  /** Each holds an effect's id with a word, so that an effect is not searched again wherever it is named. */
  private readonly componentTypes = new Set<string>();
  private readonly modifiedBy = new Set<string>();
  private readonly kinds = new Map<Kind, Map<string, Placed<unknown>>>();
  private readonly analyses = [new Map<string, Analysis>(), new Map<string, Analysis>()] as const;

  constructor(
    readonly pack: Pack,
    readonly context: ReviewContext,
  ) {
    this.settings = new Spot(context, { kind: 'settings', id: undefined }, context.written.settings);
    this.collect(pack.settings.explosion, this.settings.at('explosion'));
    for (const kind of BATTLE_KINDS) for (const [entry, spot] of this.entries(kind)) this.collect(entry, spot);
    this.actions = this.objectsWith<Action>('type', 'to');
    this.components = this.entries('effects').flatMap(([{ components }, spot]) =>
      listed(components, spot.at('components')),
    );
    for (const [component, { entry }] of this.components) {
      this.componentTypes.add(`${entry.id} ${component.type}`);
      if (component.type === 'modify')
        for (const id of Object.keys(component.modifiers)) this.modifiedBy.add(`${entry.id} ${id}`);
    }
    this.passives = new Set(this.objects.flatMap(([{ passiveIds }]) => (passiveIds as string[] | undefined) ?? []));
    for (const [{ modifiers }] of this.objects) for (const id of Object.keys(modifiers ?? {})) this.modified.add(id);
  }

  /** The objects of a shape, which is told by some fields that it always has. */
  objectsWith<T>(...keys: (keyof T & string)[]): Placed<T>[] {
    return this.objects.filter(([object]) => keys.every((key) => key in object)) as Placed<T>[];
  }

  entries<K extends Kind>(kind: K): Placed<Pack[K][number]>[] {
    return [...this.byId(kind).values()];
  }

  /** It is missing only if it has faults of its own. */
  get<K extends Kind>(kind: K, id: string | undefined): Pack[K][number] | undefined {
    return id === undefined ? undefined : this.byId(kind).get(id)?.[0];
  }

  spotOf(kind: Kind, id: string): Spot | undefined {
    return kind in this.pack ? this.byId(kind).get(id)?.[1] : undefined;
  }

  /** An attribute of a relic's bearer, before any modifier. */
  base({ attributes }: Pick<Relic, 'attributes'>, id: string): number {
    return Object.hasOwn(attributes, id) ? attributes[id]! : (this.get('attributes', id)?.default ?? 0);
  }

  /** Whether an effect has a component of one of some types. */
  hasComponent(effectId: string, ...types: Component['type'][]): boolean {
    return types.some((type) => this.componentTypes.has(`${effectId} ${type}`));
  }

  /** Whether a relic's own kit modifies an attribute. */
  modifies({ modifiers, passiveIds }: Pick<Relic, 'modifiers' | 'passiveIds'>, id: string): boolean {
    return Object.hasOwn(modifiers, id) || passiveIds.some((effectId) => this.modifiedBy.has(`${effectId} ${id}`));
  }

  /** In a stage, a bare name is another stage's result, and not a fact of the battle. */
  analyse(formula: string, isStage = false): Analysis {
    const known = this.analyses[isStage ? 1 : 0];
    if (!known.has(formula))
      known.set(
        formula,
        analyse(formula, (name) => this.rangeOfName(name, isStage)),
      );
    return known.get(formula)!;
  }

  range(value: Scalable): Range {
    return typeof value === 'string' ? this.analyse(value).range : exactly(Number(value));
  }

  rangeOfName(name: string, isStage = false): Range {
    const [, member] = /^(?:context\.)?(?:self|target|other)[._](.*)/i.exec(name) ?? [];
    if (member === undefined) return (!isStage && BATTLE_RANGES.get(name)) || ANY;
    const attribute: Partial<Attribute> | undefined = this.get('attributes', member);
    if (attribute) return { min: attribute.min ?? -Infinity, max: attribute.max ?? Infinity };
    return member.startsWith('has.') ? SHARE : (UNIT_RANGES.get(member) ?? ANY);
  }

  private byId<K extends Kind>(kind: K): Map<string, Placed<Pack[K][number]>> {
    if (!this.kinds.has(kind)) {
      const { context } = this;
      const written = new Map(context.written[kind]?.toReversed().map((entry) => [fieldOf(entry, 'id'), entry]));
      const place = (entry: { id: string }) => new Spot(context, { kind, id: entry.id }, written.get(entry.id));
      this.kinds.set(kind, new Map(this.pack[kind].map((entry) => [entry.id, [entry, place(entry)]])));
    }
    return this.kinds.get(kind) as Map<string, Placed<Pack[K][number]>>;
  }

  private collect(value: object, spot: Spot): void {
    if (isRecord(value)) this.objects.push([value, spot]);
    for (const [key, inner] of Object.entries(value) as [string, unknown][]) {
      if (typeof inner === 'object' && inner !== null && key !== 'custom')
        this.collect(inner, spot.at(isRecord(value) ? key : Number(key)));
    }
  }
}

export const listed = <T>(items: readonly T[], spot: Spot): Placed<T>[] =>
  items.map((item, place) => [item, spot.at(place)]);

/** Those of some placed actions or components that are of a type. */
export const ofType = <T extends { type: string }, Type extends T['type']>(all: Placed<T>[], ...types: Type[]) =>
  all.filter(([{ type }]) => types.includes(type as Type)) as Placed<Extract<T, { type: Type }>>[];
