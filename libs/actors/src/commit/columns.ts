// A commit's rows reach PostgreSQL as one binary `text[]` for each column. Nothing is escaped on the way, so a
// document or a save is parsed once at most, where a JSON list of rows would have it parsed three times.

/** A value as PostgreSQL reads it from text. */
export type Cell = string | null;

const TEXT_TYPE_OID = 25;
const HEADER_BYTES = 20;
const LENGTH_BYTES = 4;

/** A cast to one of these would cut long text short, whereas a table's column of that type refuses it. */
const BOUNDED_TEXT = /^(character varying|character|varchar|char)\b\s*(\(\s*\d+\s*\))?/i;

type ToCell = (value: unknown) => Cell;

function plainText(value: unknown): string {
  if (typeof value === 'object') return objectText(value as object);
  if (Number.isNaN(value)) throw new Error('A number must not be NaN.');
  const text = `${value as string | number | bigint | boolean}`;
  // UTF-8 would silently replace half of a surrogate pair.
  if (!text.isWellFormed()) throw new Error('Text must be well-formed Unicode.');
  return text;
}

function objectText(value: object): string {
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Uint8Array) return `\\x${Buffer.from(value).toString('hex')}`;
  const json = JSON.stringify(value);
  // Some objects, such as a `Decimal` or a `URL`, stand for a string.
  return json.startsWith('"') ? plainText(JSON.parse(json)) : json;
}

const quoted = (cell: Cell) => (cell === null ? 'NULL' : `"${cell.replaceAll(/["\\]/g, '\\$&')}"`);

function converterFor(type: string): ToCell {
  if (!type.endsWith('[]')) return /^jsonb?$/i.test(type) ? (value) => JSON.stringify(value) ?? null : plainText;
  const elementType = type.slice(0, -'[]'.length);
  const element = textWriterFor(elementType);
  const elementText = elementType.endsWith('[]') ? element : (value: unknown) => quoted(element(value));
  return (values) => `{${(values as unknown[]).map(elementText).join()}}`;
}

/** Returns the function that writes a value of an SQL type as text. Null and undefined both become NULL. */
export function textWriterFor(type: string): ToCell {
  const convert = converterFor(type);
  return (value) => (value === null || value === undefined ? null : convert(value));
}

/** Encodes one column of `cells`, which are listed row by row, as a PostgreSQL array in binary format. */
export function encodeColumn(cells: readonly Cell[], column: number, width: number): Buffer {
  let size = HEADER_BYTES;
  for (let index = column; index < cells.length; index += width) {
    size += LENGTH_BYTES + Buffer.byteLength(cells[index] ?? '');
  }
  const array = Buffer.allocUnsafe(size);
  // The header says that the array has one dimension, may hold nulls, and is indexed from 1.
  let offset = 0;
  for (const field of [1, 1, TEXT_TYPE_OID, cells.length / width, 1]) offset = array.writeInt32BE(field, offset);
  for (let index = column; index < cells.length; index += width) {
    const cell = cells[index] as Cell;
    const length = cell === null ? 0 : array.write(cell, offset + LENGTH_BYTES);
    offset = array.writeInt32BE(cell === null ? -1 : length, offset) + length;
  }
  return array;
}

/** A query that gives the rows whose columns are the parameters from `first` on. */
export function selectColumns(types: readonly (readonly [name: string, type: string])[], first: number): string {
  const lists = types.map(([name], index) => `unnest($${first + index}::text[]) AS "${name}"`);
  const casts = types.map(([name, type]) => `"${name}"::${type.replace(BOUNDED_TEXT, 'text')} AS "${name}"`);
  // The OFFSET keeps the planner from repeating a cast wherever its column is used.
  return `SELECT ${casts.join(', ')} FROM (SELECT ${lists.join(', ')}) cells OFFSET 0`;
}
