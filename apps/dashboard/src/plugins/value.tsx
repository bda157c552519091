// Shows any JSON as a person would lay it out. A schema, where there is one, gives the order and the explanations.
import { Button, Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode, useState } from 'react';
import { words } from '../format.js';
import { To, When } from '../parts/layout.js';
import { isId, Named } from '../parts/names.js';
import { type Columns, DataTable } from '../parts/table.js';
import { fieldsOf, resolve, type Resolved } from './schema.js';

export type Row = Record<string, unknown>;

const ANY = resolve({});
const ROWS_AT_FIRST = 25;
const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/;
/** A number of this size, in a field such as `endsAt`, is a time: from 2001 to 2286. */
const isMillis = (name: string, value: number) =>
  /(^at|^start|^end|At|[uU]ntil|[sS]ince)$/.test(name) && value >= 1e12 && value < 1e13;

const digits = new Intl.NumberFormat('en', { maximumFractionDigits: 20 });

const isRow = (value: unknown): value is Row => typeof value === 'object' && !!value && !Array.isArray(value);

const isNested = (value: unknown) =>
  Object.values(typeof value === 'object' ? (value ?? {}) : {}).some(
    (inner) => isRow(inner) && Object.keys(inner).length > 0,
  );

const None = ({ children = 'none' }) => (
  <Text span inherit c="dimmed">
    {children}
  </Text>
);

/** The keys of a map are data, such as ids, and stay as they are. */
function fieldIn(schema: Resolved, name: string) {
  const declared = schema.properties && Object.hasOwn(schema.properties, name);
  const inner = schema.inner(declared ? schema.properties![name] : schema.additionalProperties);
  return { inner, label: declared ? (inner.title ?? words(name)) : name };
}

export function columnsOf(schema: Resolved, rows: readonly Row[] = []): Columns<Row> {
  const names = new Set([...fieldsOf(schema).map(({ name }) => name), ...rows.flatMap(Object.keys)]);
  return Object.fromEntries(
    Array.from(names, (name) => {
      const { inner, label } = fieldIn(schema, name);
      const isNumber = (inner.type === 'integer' || inner.type === 'number') && !isMillis(name, 1e12);
      return [isNumber ? `${label}#` : label, (row: Row) => <Value name={name} value={row[name]} schema={inner} />];
    }),
  );
}

function Rows({ rows, schema, more }: { rows: Row[]; schema: Resolved; more?: Columns<Row> | undefined }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rows : rows.slice(0, ROWS_AT_FIRST);
  return (
    <>
      <DataTable rows={shown} empty="" columns={{ ...columnsOf(schema, shown), ...more }} />
      {shown.length < rows.length && (
        <Button variant="default" size="compact-xs" onClick={() => setShowsAll(true)}>
          Show all {rows.length}
        </Button>
      )}
    </>
  );
}

interface Props {
  value: unknown;
  schema?: Resolved | undefined;
  name?: string;
  /** Further columns for the tables at its top level. */
  more?: Columns<Row> | undefined;
}

/** Small values stand beside their labels, and tables and nested objects below theirs, where they have the whole width. */
function Fields({ value, schema = ANY, more }: Props & { value: Row }) {
  const names = [...new Set([...Object.keys(schema.properties ?? {}), ...Object.keys(value)])];
  return (
    <dl className="fields">
      {names
        .filter((name) => value[name] !== undefined)
        .map((name) => {
          const { inner, label } = fieldIn(schema, name);
          const one = value[name];
          const className = isNested(one) ? 'wide' : undefined;
          return (
            <Fragment key={name}>
              <Text component="dt" inherit c="dimmed" title={inner.description} className={className}>
                {isId(name) ? <Named id={name} /> : label}
              </Text>
              <dd className={className}>
                <Value name={name} value={one} schema={inner} more={Array.isArray(one) ? more : undefined} />
              </dd>
            </Fragment>
          );
        })}
    </dl>
  );
}

export function Value({ value, schema = ANY, name = '', more }: Props): ReactNode {
  if (value === null || value === undefined || value === '') return <None>–</None>;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return isMillis(name, value) ? <When at={value} /> : digits.format(value);
  if (typeof value === 'string') {
    if (ISO_TIME.test(value) && !Number.isNaN(Date.parse(value))) return <When at={value} />;
    if (isId(value))
      return name === 'battleId' ? <To href={`/battles/${value}`}>The battle</To> : <Named id={value}>{value}</Named>;
    return <bdi>{value}</bdi>;
  }
  if (Object.keys(value).length === 0) return <None />;
  if (isRow(value)) return <Fields value={value} schema={schema} more={more} />;
  const [items, item] = [value as unknown[], schema.inner(schema.items)];
  if (items.every(isRow)) return <Rows rows={items} schema={item} more={more} />;
  const shown = items.map((one, place) => <Value key={place} name={name} value={one} schema={item} />);
  if (items.some((one) => typeof one === 'object' && one))
    return (
      <Stack gap={4}>
        {shown.map((one) => (
          <div key={one.key}>{one}</div>
        ))}
      </Stack>
    );
  return shown.flatMap((one, place) => (place > 0 ? [', ', one] : [one]));
}
