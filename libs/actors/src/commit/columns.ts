// A commit's rows reach PostgreSQL as one binary `text[]` for each column. Nothing is escaped on the way, so a
// document or a save is parsed once at most, where a JSON list of rows would have it parsed three times.

/** A value as PostgreSQL reads it from text. */
export type Cell = string | null;

const TEXT_TYPE_OID = 25;
const HEADER_BYTES = 20;
const LENGTH_BYTES = 4;

function plainText(value: unknown): string {
  if (typeof value === 'object') return value instanceof Date ? value.toISOString() : JSON.stringify(value);
  const text = String(value);
  // UTF-8 would silently replace half of a surrogate pair.
  if (!text.isWellFormed()) throw new Error('Text must be well-formed Unicode.');
  return text;
}

const quoted = (value: unknown) =>
  value === null || value === undefined ? 'NULL' : `"${plainText(value).replaceAll(/["\\]/g, '\\$&')}"`;
const arrayText = (values: unknown) => `{${(values as unknown[]).map(quoted).join()}}`;

/** Gives the function that writes a value of an SQL type as text. */
export function textWriterFor(type: string): (value: unknown) => string {
  if (type.endsWith('[]')) return arrayText;
  return /^jsonb?$/i.test(type) ? JSON.stringify : plainText;
}

/** One column of cells that are listed row by row, in PostgreSQL's binary format of an array. */
export function encodeColumn(cells: readonly Cell[], column: number, width: number): Buffer {
  let size = HEADER_BYTES;
  for (let index = column; index < cells.length; index += width) {
    size += LENGTH_BYTES + Buffer.byteLength(cells[index] ?? '');
  }
  const array = Buffer.allocUnsafe(size);
  // It has one dimension, may hold nulls, and counts from 1.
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
  const casts = types.map(([name, type]) => `"${name}"::${type} AS "${name}"`);
  // The OFFSET keeps the planner from repeating a cast wherever its column is used.
  return `SELECT ${casts.join(', ')} FROM (SELECT ${lists.join(', ')}) cells OFFSET 0`;
}
