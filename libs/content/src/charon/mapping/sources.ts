// Compiles the lines of a mapping file to functions from a document to the fields of an entry.
import type { z } from 'zod';
import { checkFormula, compileFormula, FormulaError, type Binding } from '#formula';
import { findColumn, nameOfPath, stepsOf, type Path } from '../../files/tables/columns.js';
import type { Fault } from '../../lint/parse.js';
import type { Document, Fields } from '../game-data.js';
import { MappingError, type FieldPaths } from './field-paths.js';
import type { Source } from './schema.js';
import { Unconvertible } from '../unconvertible.js';

/** Gives nothing where the document has no value. */
type Read = (document: Document) => unknown;

const FIELD_PATH = /^[\p{L}_][\p{L}\w.[\]]*$/u;
/** In a formula, every name but that of a function is a field. */
const FIELD_IN_FORMULA = /(?<![\p{L}\w.])(?!true\b|false\b)[\p{L}_][\p{L}\w.[\]]*(?![\p{L}\w.[\]]|\s*\()/gu;

function setAt(holder: Fields | unknown[], [key, ...rest]: Path, value: unknown): void {
  const fields = holder as Fields;
  if (rest.length === 0) return void (fields[key!] = value);
  if (!Object.hasOwn(fields, key!) || typeof fields[key!] !== 'object')
    fields[key!] = typeof rest[0] === 'number' ? [] : {};
  setAt(fields[key!] as Fields, rest, value);
}

export class Sources {
  constructor(
    private readonly paths: FieldPaths,
    private readonly entry: z.ZodType,
    private readonly faults: Fault[],
    private readonly note: (text: string) => void,
  ) {}

  /** `within` leads from the entry to the map that the fields fill, and `at` to them in the mapping file. */
  fields(schema: string, lines: Record<string, Source>, within: Path, at: Path): (document: Document) => Fields {
    const readers = Object.entries(lines).flatMap(([name, source]) => {
      try {
        const column = findColumn(this.entry, nameOfPath([...within, ...stepsOf(name)]));
        if (typeof column === 'string') throw new MappingError(column);
        const read = this.source(schema, source, column.path, [...at, name]);
        const isList = column.itemForms.length > 0;
        return { path: column.path.slice(within.length), read, isList };
      } catch (error) {
        if (!(error instanceof MappingError)) throw error;
        this.faults.push({ path: [...at, name], message: error.message });
        return [];
      }
    });
    return (document) => {
      const fields = {};
      for (const { path, read, isList } of readers) {
        const value = read(document);
        if (value !== undefined) setAt(fields, path, isList ? [value].flat() : value);
      }
      return fields;
    };
  }

  private source(schema: string, source: Source, target: Path, at: Path): Read {
    if (typeof source === 'string') {
      if (!FIELD_PATH.test(source)) return this.formula(schema, source);
      const { values, isMany } = this.paths.compile(schema, source);
      return isMany ? values : (document) => values(document)[0];
    }
    if (typeof source !== 'object') return () => source;
    if (Array.isArray(source)) {
      const items = source.map((item, place) => this.source(schema, item, target, [...at, place]));
      return (document) => [...new Set(items.flatMap((read) => read(document) ?? []))];
    }
    if ('constant' in source) return () => structuredClone(source.constant);
    if ('each' in source) return this.each(schema, source, target, at);
    const { spelt, isMany } = this.paths.compile(schema, source.from);
    const translate = (value: unknown) => {
      if (Object.hasOwn(source.values, String(value))) return structuredClone(source.values[String(value)]);
      throw new Unconvertible(`${source.from} is "${String(value)}", which the mapping's "values" lack.`);
    };
    return (document) => (isMany ? spelt(document).map(translate) : spelt(document).map(translate)[0]);
  }

  private each(schema: string, source: Extract<Source, { each: string }>, target: Path, at: Path): Read {
    const { schema: inner, documents } = this.paths.compile(schema, source.each);
    if (inner === undefined) throw new MappingError(`"each" needs documents, and ${source.each} holds none.`);
    const unless = source.unless === undefined ? undefined : this.paths.compile(inner, source.unless);
    const itemsOf = (document: Document) => {
      const all = documents(document);
      const kept = all.filter((item) => !unless?.spelt(item).some(Boolean));
      if (kept.length < all.length)
        this.note(`${all.length - kept.length} of its ${source.each} were left out for their ${source.unless}.`);
      return kept;
    };
    if ('fields' in source) {
      const read = this.fields(inner, source.fields, [...target, 0], [...at, 'fields']);
      return (document) => itemsOf(document).map(read);
    }
    const keys = this.paths.compile(inner, source.key).values;
    const read = this.source(inner, source.value, [...target, 'key'], [...at, 'value']);
    return (document) => {
      const pairs = new Map<unknown, unknown>();
      for (const item of itemsOf(document)) {
        const [[key], value] = [keys(item), read(item)];
        if (key === undefined) throw new Unconvertible(`One of its ${source.each} has no ${source.key}.`);
        if (pairs.has(key)) throw new Unconvertible(`Two of its ${source.each} have the same ${source.key}.`);
        if (value !== undefined) pairs.set(key, value);
      }
      return Object.fromEntries(pairs) as Fields;
    };
  }

  private formula(schema: string, text: string): Read {
    // The formula language has no lists, so each path is replaced by a plain name.
    const names = new Map<string, Binding<Document>>();
    const plain = text.replace(FIELD_IN_FORMULA, (path) => {
      const { values, isMany, isNumber } = this.paths.compile(schema, path);
      if (isMany || !isNumber) throw new MappingError(`A formula needs one number, and ${path} is not one.`);
      const read = (document: Document) => {
        const [value] = values(document);
        if (value === undefined) throw new Unconvertible(`It has no ${path}, which "${text}" needs.`);
        return Number(value);
      };
      names.set(`field${names.size}`, { read });
      return `field${names.size - 1}`;
    });
    const [problem] = checkFormula(plain, { names });
    if (problem) throw new MappingError(problem.message);
    const evaluate = compileFormula(plain, { names });
    return (document) => {
      try {
        // Twelve digits drop the noise of binary fractions, so that 0.07 * 100 is written as 7.
        return Number(evaluate(document).toPrecision(12));
      } catch (error) {
        throw error instanceof FormulaError ? new Unconvertible(`"${text}" gives no finite number.`) : error;
      }
    };
  }
}
