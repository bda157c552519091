import { type Cell, textWriterFor } from './columns.js';

export interface WriterDefinition<Row> {
  /** The SQL type of each field. A row's fields are the columns of `source`, beside `actor`, its actor's id. */
  readonly columns: { readonly [Field in keyof Row]-?: string };
  /** Of one actor's rows with the same key, a commit writes only the last. */
  readonly key?: (row: Row) => string;
  /** Estimates the bytes that a row adds to a table which only grows. They count against the guild's storage quota. */
  readonly storedBytes?: (row: Row) => number;
  /** Data-changing statements over `source`. They see the tables as they were before the commit. */
  readonly sql: (source: string) => string | string[];
}

export interface Writer {
  readonly number: number;
  /** The names and SQL types of its columns, beginning with `actor`. */
  readonly columns: readonly (readonly [name: string, type: string])[];
  append(cells: Cell[], actor: string, row: object): void;
  readonly sql: (source: string) => string | string[];
}

export interface Write {
  readonly writer: Writer;
  readonly key: string | undefined;
  readonly row: object;
  readonly storedBytes: number;
}

let defined = 0;

/** Defines one way of changing a table, and gives the function with which a command asks for it. */
export function writer<Row extends object>(definition: WriterDefinition<Row>): (row: Row) => Write {
  const { columns, key, storedBytes, sql } = definition;
  const types = Object.entries<string>(columns);
  const fields = types.map(([name, type]) => ({ name, toText: textWriterFor(type) }));
  const compiled: Writer = {
    number: defined++,
    columns: [['actor', 'uuid'], ...types],
    sql,
    append(cells, actor, row) {
      cells.push(actor);
      for (const { name, toText } of fields) cells.push(toText((row as Record<string, unknown>)[name]));
    },
  };
  return (row) => ({ writer: compiled, key: key?.(row), row, storedBytes: storedBytes?.(row) ?? 0 });
}

/** Converts one actor's writes to text, grouped by writer. The cells are listed row by row. */
export function serialise(actor: string, writes: readonly Write[]): Map<Writer, Cell[]> {
  const last = new Map<unknown, Write>();
  for (const write of writes) last.set(write.key === undefined ? write : `${write.writer.number}:${write.key}`, write);
  const rows = new Map<Writer, Cell[]>();
  for (const { writer, row } of last.values()) {
    if (!rows.has(writer)) rows.set(writer, []);
    writer.append(rows.get(writer)!, actor, row);
  }
  return rows;
}
