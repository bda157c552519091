// A column's name is the path to a field: `attack.kind`, `actions.0.amount` or `texts[relics.iron-pike].name`.
import type { z } from 'zod';
import { didYouMean } from '#formula';
import { branchesOf, jsonSchemaOf, type JsonSchema } from '../../reference/json-schema.js';
import { FILE_LIMITS } from '../problems.js';
import { TOO_DEEP } from '../syntax.js';

/** A number is a place in a list. */
export type Path = (string | number)[];

export interface Column {
  path: Path;
  /** The forms that the field's value may take. */
  forms: JsonSchema[];
  /** The same for each item, if the field may be a list. */
  itemForms: JsonSchema[];
}

const STEP = /\[([^\]]+)\]|([^.[\]]+)/g;
const PATH = /^[^.[\]]+(?:\.[^.[\]]+|\[[^\]]+\])*$/;

/** Names that differ only in letter case, spaces, "_" and "-" are taken for the same. */
export const normalizeName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** The keys of a path as they are written, or none if the text is not a path. */
export const stepsOf = (text: string): string[] =>
  PATH.test(text) ? Array.from(text.matchAll(STEP), ([, inBrackets, bare]) => inBrackets ?? bare!.trim()) : [];

export const nameOfPath = (path: Path): string =>
  path.map((key, depth) => (String(key).includes('.') ? `[${key}]` : depth === 0 ? key : `.${key}`)).join('');

const itemsOf = (forms: JsonSchema[]) => forms.flatMap(({ items }) => items ?? []);

/** Whether a value may be anything at all, as in `custom`. */
export const isFreeForm = (forms: JsonSchema[]): boolean => forms.some((form) => Object.keys(form).length === 0);

/** The key that one step of a path means among some forms, and the schemas of the value under it. */
function follow(forms: JsonSchema[], step: string): { key: string | number; inner: JsonSchema[] } {
  const isPlace = /^\d{1,9}$/.test(step);
  if (isFreeForm(forms)) return { key: isPlace ? Number(step) : step, inner: [{}] };
  if (isPlace && itemsOf(forms).length > 0) return { key: Number(step), inner: itemsOf(forms) };
  const fields = forms
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(([name]) => normalizeName(name) === normalizeName(step));
  if (fields[0]) return { key: fields[0][0], inner: fields.map(([, schema]) => schema) };
  return { key: step, inner: forms.flatMap(({ additionalProperties }) => additionalProperties || []) };
}

function whyNot(root: JsonSchema, forms: JsonSchema[], path: Path, step: string): string {
  const parent = nameOfPath(path);
  if (itemsOf(forms).length > 0) return `"${parent}" is a list, so a number comes next, as in "${parent}.0".`;
  const names = [...new Set(forms.flatMap(({ properties = {} }) => Object.keys(properties)))];
  if (names.length === 0) return `"${parent}" has no fields.`;
  const example = root.properties?.attributes && path.length === 0 ? ` An attribute is "attributes.${step}".` : '';
  const advice = didYouMean(step, names) || ` Choose from: ${names.join(', ')}.${example}`;
  return `There is no field "${step}"${parent && ` in "${parent}"`}.${advice}`;
}

/** Finds the field that a column names in an entry's schema, or says why there is none. */
export function findColumn(schema: z.ZodType, name: string): Column | string {
  // No field is in capitals, so a name that is was restyled as a whole, its ids included.
  const steps = stepsOf(name === name.toUpperCase() ? name.toLowerCase() : name);
  if (steps.length === 0) return `"${name}" is not the name of a field, such as "name" or "attack.kind".`;
  if (steps.length > FILE_LIMITS.nesting) return TOO_DEEP;
  if (steps.includes('__proto__')) return '"__proto__" cannot be a key.';
  const root = jsonSchemaOf(schema);
  const expand = (schemas: JsonSchema[]) => [...new Set(schemas.flatMap((inner) => branchesOf(root, inner)))];
  const path: Path = [];
  let forms = expand([root]);
  for (const step of steps) {
    const { key, inner } = follow(forms, step);
    if (inner.length === 0) return whyNot(root, forms, path, step);
    path.push(key);
    forms = expand(inner);
  }
  return { path, forms, itemForms: expand(itemsOf(forms)) };
}

/** Whether a value of a JSON type fits one of the forms. */
export const allows = (forms: JsonSchema[], ...types: string[]): boolean =>
  forms.some(({ type }) => type === undefined || [type].flat().some((own) => types.includes(own)));
