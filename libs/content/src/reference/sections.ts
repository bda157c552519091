import { isDeepStrictEqual } from 'node:util';
import { TRIGGERS } from '../schema/triggers.js';
import { branchesOf, SHORTHAND, type JsonSchema } from './json-schema.js';
import { code, link, table } from './markdown.js';

/** A map of fields, or several told apart by a tag such as `type`. */
interface Section {
  title: string;
  about?: string;
  root: JsonSchema;
  forms: JsonSchema[];
}

/** Gives the link to the section of some forms, which it adds if they are new. */
type Refer = (field: string, forms: JsonSchema[]) => string;

function bounds({ minimum, exclusiveMinimum, maximum = Infinity }: JsonSchema): string {
  const most = maximum < Number.MAX_SAFE_INTEGER ? maximum : undefined;
  if (exclusiveMinimum !== undefined) return ` over ${exclusiveMinimum}${most === undefined ? '' : `, up to ${most}`}`;
  if (minimum === undefined || minimum === Number.MIN_SAFE_INTEGER) return most === undefined ? '' : ` up to ${most}`;
  return ` from ${minimum}${most === undefined ? '' : ` to ${most}`}`;
}

/** A battle's formula may be a number or a boolean. One over a guild takes only one of the two. */
function formulaOf(types: string[]): string {
  if (!types.includes('number')) return link('condition', 'Names in conditions');
  return link('formula', types.includes('boolean') ? 'Names in formulas' : 'Names in conditions');
}

function valueOf(root: JsonSchema, field: string, schema: JsonSchema, refer: Refer): string {
  const inner = (part: JsonSchema) => valueOf(root, field, part, refer);
  const plain = (form: JsonSchema): string => {
    const { type, items, enum: words, additionalProperties: values, propertyNames } = form;
    if (isDeepStrictEqual(words, Object.keys(TRIGGERS))) return link('trigger', 'Triggers');
    if (words) return words.map(code).join(', ');
    if (items) return `list of ${Array.isArray(items) ? `${items.length} ${inner(items[0] ?? {})}` : inner(items)}`;
    if (values) return `map ${propertyNames?.enum ? `from ${inner(propertyNames)} to` : 'of'} ${inner(values)}`;
    if (isDeepStrictEqual(form, SHORTHAND)) return 'shorthand';
    if (Array.isArray(type)) return formulaOf(type);
    if (type === 'number' || type === 'integer') return type + bounds(form);
    return type === 'string' ? 'text' : (type ?? 'anything');
  };
  const branches = branchesOf(root, schema);
  const forms = branches.filter(({ properties }) => properties);
  const others = branches.filter(({ properties }) => !properties).map(plain);
  return (forms.length > 0 ? [refer(field, forms), ...others] : others).join(' or ');
}

function render({ title, about, root, forms }: Section, refer: Refer): string[] {
  const fields = (form: JsonSchema, isListed: (key: string) => boolean) => {
    const rows = Object.entries(form.properties ?? {})
      .filter(([key, field]) => field.const === undefined && isListed(key))
      .map(([key, field]) => {
        const isEmpty = field.default === undefined || /^(\[\]|\{\})$/.test(JSON.stringify(field.default));
        const fallback = form.required?.includes(key) ? 'required' : isEmpty ? '' : code(field.default);
        return [code(key), valueOf(root, key, field, refer), fallback, field.description ?? ''];
      });
    return rows.length > 0 ? table(['Field', 'Value', 'Default', 'Meaning'], rows) : '';
  };
  const [first = {}] = forms;
  const isCommon = (key: string) =>
    forms.every((form) => isDeepStrictEqual(form.properties?.[key], first.properties?.[key]));
  const variant = (form: JsonSchema, index: number) => {
    const tag = Object.entries(form.properties ?? {}).find(([, field]) => field.const !== undefined);
    return [
      tag ? `#### ${code(`${tag[0]}: ${String(tag[1].const)}`)}` : index === 0 ? 'Either:' : 'Or:',
      form.description ?? '',
      fields(form, (key) => !isCommon(key)),
    ];
  };
  const heading = `${about === undefined ? '###' : '##'} ${title}`;
  return [heading, about ?? '', fields(first, isCommon), ...(forms.length > 1 ? forms.flatMap(variant) : [])];
}

/** Describes every field of some schemas. A part that several share is described once, where it is least deep. */
export function describeSchemas(schemas: { title: string; about: string; root: JsonSchema }[]): string[] {
  const queue = schemas.map((schema, chapter): Section & { chapter: number } => ({
    ...schema,
    chapter,
    forms: branchesOf(schema.root, schema.root),
  }));
  const chapters = schemas.map((): string[] => []);
  const titles = new Map<string, string>();
  for (const section of queue) {
    const refer: Refer = (field, forms) => {
      const signature = JSON.stringify(forms.map(({ properties }) => properties));
      const title = titles.get(signature) ?? `${section.title}.${field}`;
      if (!titles.has(signature)) queue.push({ title, root: section.root, forms, chapter: section.chapter });
      titles.set(signature, title);
      return link(title.split('.').at(-1) ?? title, title);
    };
    chapters[section.chapter]?.push(...render(section, refer));
  }
  return chapters.flat();
}
