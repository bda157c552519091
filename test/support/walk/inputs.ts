import { z } from 'zod';
import { INHERITED, ODD_NUMBERS, ODD_TEXT, ODD_TIMES } from './junk.js';

const REMEMBERED = 24;
const FORMATS = { uuid: z.regexes.uuid(), 'date-time': z.regexes.datetime({}) };
const singular = (name) => name.replace(/ies$/, 'y').replace(/s$/, '');
const family = (op) => op.slice(0, op.lastIndexOf('.'));

/** Makes inputs that fit a JSON Schema. It prefers values that replies have held under the same name, so calls get far. */
export class Inputs {
  seen = new Map();

  constructor(
    readonly dice,
    readonly schemas,
    /** Values that it must never send. */
    readonly spared = [],
  ) {}

  learn(op, value, name = '', parent = '') {
    if (Array.isArray(value)) {
      for (const each of value.slice(0, REMEMBERED)) this.learn(op, each, singular(name), parent);
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, each] of Object.entries(value)) this.learn(op, each, key, name);
    } else if (value !== null && value !== undefined && !this.spared.includes(value)) {
      for (const label of name === 'id' ? [`${parent || singular(family(op))}Id`, `${family(op)} id`, 'id'] : [name]) {
        const others = (this.seen.get(label) ?? []).filter((other) => other !== value);
        this.seen.set(label, [value, ...others].slice(0, REMEMBERED));
      }
    }
  }

  /** `oddness` is the chance of an extreme in each place. */
  make(op, schema, oddness, name = '', depth = 0) {
    const { dice } = this;
    const inner = (each, label = name) => this.make(op, each, oddness, label, depth + 1);
    const odd = dice.chance(oddness);
    if (schema.$ref) return this.make(op, this.resolve(schema.$ref), oddness, name, depth);
    if (schema.const !== undefined) return schema.const;
    if (schema.enum ?? schema['x-values']) return dice.pick(schema.enum ?? schema['x-values']);
    if (schema.discriminator) {
      const { discriminator, ...base } = schema;
      const [tag, variant] = dice.pick(Object.entries(discriminator.mapping));
      return { ...inner(base), ...inner(this.resolve(variant).allOf[1]), [discriminator.propertyName]: tag };
    }
    const forms = schema.anyOf ?? schema.oneOf;
    if (forms) return inner(odd ? dice.pick(forms) : forms[0]);
    if (odd && [schema.type].flat().includes('null') && dice.chance(0.2)) return null;
    const type = [schema.type ?? dice.pick(['string', 'number', 'boolean', 'object'])].flat()[0];
    if (type === 'null') return null;
    if (type === 'boolean') return dice.chance(0.5);
    if (type === 'array') {
      if (schema.prefixItems) return schema.prefixItems.map((each) => inner(each));
      const length = Math.max(
        schema.minItems ?? 0,
        Math.min(schema.maxItems ?? 9, depth > 5 ? 0 : odd ? dice.pick([0, 40]) : 1),
      );
      return Array.from({ length }, () => inner(schema.items ?? {}, singular(name)));
    }
    if (type === 'object') {
      if (!schema.properties || (schema.additionalProperties && Object.keys(schema.properties).length === 0)) {
        const key = odd
          ? dice.pick([...INHERITED, dice.pick(ODD_TEXT)])
          : (this.recall(['currencyId'], () => true) ?? 'a');
        return depth > 5 ? {} : { [key]: inner(schema.additionalProperties ?? {}, '') };
      }
      const given = Object.entries(schema.properties).filter(
        ([key]) => schema.required?.includes(key) || dice.chance(0.1 + oddness),
      );
      return Object.fromEntries(given.map(([key, each]) => [key, inner(each, key)]));
    }
    const labels =
      name === 'id'
        ? [`${family(op)} id`, 'id']
        : [name, /before|after|cursor/.test(name) && 'next', /Id$|^ids$/.test(name) && 'guildId'];
    return type === 'string' ? this.text(schema, odd, labels) : this.number(schema, odd, labels);
  }

  resolve(reference) {
    return this.schemas[reference.split('/').at(-1)];
  }

  recall(labels, fits) {
    const known = labels.map((label) => this.seen.get(label)?.filter(fits)).find((values) => values?.length > 0);
    // The latest are the likeliest to be still there.
    return known?.[Math.floor(this.dice.roll() ** 2 * known.length)];
  }

  text({ minLength = 0, maxLength = 5000, format, pattern }, odd, labels) {
    const { dice } = this;
    const fits = (value) =>
      typeof value === 'string' &&
      value.length >= minLength &&
      value.length <= maxLength &&
      new RegExp(pattern ?? FORMATS[format] ?? '').test(value);
    if (odd) {
      const longest = ['x', 'İ', 'ﷺ'].map((letter) => letter.repeat(maxLength));
      const extreme = dice.pick([...ODD_TEXT, ...ODD_TIMES, ...longest].filter(fits));
      if (extreme !== undefined) return extreme;
    }
    const word = `w${dice.below(36 ** 6).toString(36)}`.padEnd(minLength, 'w').slice(0, maxLength);
    const made = {
      uuid: `00000000-0000-4000-8000-${String(dice.below(1e12)).padStart(12, '0')}`,
      email: `${word}@example.com`,
      'date-time': '2100-01-01T00:00:00Z',
    };
    return (
      (dice.chance(0.9) ? this.recall(labels, fits) : undefined) ??
      made[labels[0] === 'email' ? 'email' : format] ??
      word
    );
  }

  number(schema, odd, labels) {
    const limit = { int32: 2 ** 31 - 1, int64: Number.MAX_SAFE_INTEGER }[schema.format] ?? Infinity;
    const { exclusiveMinimum = -limit - 1, minimum = exclusiveMinimum + 1, maximum = limit } = schema;
    const [type] = [schema.type].flat();
    const fits = (value) =>
      (type === 'integer' ? Number.isInteger(value) : Number.isFinite(value)) && value >= minimum && value <= maximum;
    if (odd) return this.dice.pick([...ODD_NUMBERS, minimum, maximum].filter(fits));
    return this.recall(labels, fits) ?? Math.min(maximum, Math.max(minimum, this.dice.below(3)));
  }
}
