import { type Context, type Write, writer } from '#actors';
import { batchedRead } from '#server';
import { anyOf, type Database } from '#store';
import { BookDraft, type StoredSlice } from '../drafts/book-draft.js';
import type { Book } from '../ledger/book.js';
import type { Release } from '../releases/release.js';

export interface SharedDocument extends Book {
  readonly version: number;
  /** Absent while it has the default state. */
  readonly slice?: StoredSlice;
}

export interface SharedState {
  readonly document: SharedDocument;
  /** What its plugin keeps in memory beside the document. */
  readonly cache: unknown;
}

/** What a query or a lookup can read. A draft also satisfies this type. */
export interface SharedReader {
  readonly id: string;
  readonly now: number;
  readonly state: SharedState;
  readonly context: Context;
  readonly release: Release;
}

export const BLANK: SharedDocument = { version: 0, holdings: {}, ledgerLength: 0 };

export const writeSharedActor = writer<{ id: string; kind: string; name: string; document: SharedDocument }>({
  columns: { id: 'uuid', kind: 'text', name: 'text', document: 'jsonb' },
  key: ({ id }) => id,
  sql: (source) => `
    INSERT INTO shared_actors (id, kind, name, document) SELECT id, kind, name, document FROM ${source}
    ON CONFLICT (id) DO UPDATE SET document = excluded.document`,
});

const readRows = batchedRead(
  (database, ids) => database.query<{ id: string; kind: string; name: string; document: SharedDocument }[]>`
    SELECT id, kind, name, document FROM shared_actors WHERE id = ${anyOf(ids)}`,
);

/** Returns the actors' documents by name, which is the id that their plugin uses. */
export async function readSharedActors(database: Database, kind: string, ids: string[]) {
  const rows = (await readRows(database, ids)).filter((row) => row.kind === kind);
  return new Map(rows.map(({ name, document }) => [name, document]));
}

export class SharedDraft extends BookDraft<SharedState> {
  protected store(document: SharedDocument): Write {
    return writeSharedActor({ id: this.id, kind: this.kind, name: this.context.name ?? this.id, document });
  }
}
