export interface WriterDefinition<Row> {
  /** The SQL type of each field. A row's fields are the columns of `source`, beside `actor`, its actor's id. */
  readonly columns: { readonly [Field in keyof Row]-?: string };
  /** Of one actor's rows with the same key, a commit writes only the last. */
  readonly key?: (row: Row) => string;
  /** For a table that only grows: about how many bytes a row adds, which counts against its guild's storage quota. */
  readonly keptBytes?: (row: Row) => number;
  /** Data-changing statements over `source`. They see the tables as they were before the commit. */
  readonly sql: (source: string) => string | string[];
}

export interface Writer {
  readonly number: number;
  readonly columns: string;
  readonly sql: (source: string) => string | string[];
}

export interface Write {
  readonly writer: Writer;
  readonly key: string | undefined;
  readonly row: object;
  readonly keptBytes: number;
}

let defined = 0;

/** Defines one way of changing a table, and gives the function with which a command asks for it. */
export function writer<Row extends object>(definition: WriterDefinition<Row>): (row: Row) => Write {
  const { columns, key, keptBytes, sql } = definition;
  const list = Object.entries<string>(columns).map(([name, type]) => `"${name}" ${type}`);
  const compiled = { number: defined++, columns: ['actor uuid', ...list].join(', '), sql };
  return (row) => ({ writer: compiled, key: key?.(row), row, keptBytes: keptBytes?.(row) ?? 0 });
}

/** One actor's rows for each writer, as JSON objects joined by commas. */
export function serialise(actor: string, writes: readonly Write[]): Map<Writer, string> {
  const last = new Map<unknown, Write>();
  for (const write of writes) last.set(write.key === undefined ? write : `${write.writer.number}:${write.key}`, write);
  const rows = new Map<Writer, string>();
  for (const { writer, row } of last.values()) {
    const json = JSON.stringify({ actor, ...row });
    const before = rows.get(writer);
    rows.set(writer, before ? `${before},${json}` : json);
  }
  return rows;
}
