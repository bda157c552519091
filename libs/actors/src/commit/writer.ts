export interface WriterDefinition<Row> {
  /** The SQL type of each field. A row's fields are the columns of `source`, beside `actor`, its actor's id. */
  readonly columns: { readonly [Field in keyof Row]-?: string };
  /** Of one actor's rows with the same key, a commit writes only the last. */
  readonly key?: (row: Row) => string;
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
}

let defined = 0;

/** Defines one way of changing a table, and gives the function with which a command asks for it. */
export function writer<Row extends object>({ columns, key, sql }: WriterDefinition<Row>): (row: Row) => Write {
  const list = Object.entries<string>(columns).map(([name, type]) => `"${name}" ${type}`);
  const definition = { number: defined++, columns: ['actor uuid', ...list].join(', '), sql };
  return (row) => ({ writer: definition, key: key?.(row), row });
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
