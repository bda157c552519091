import { type Context, type Decision, type Write, writer } from '#actors';
import type { Problem, Push } from '#protocol';
import { type Cause, type Holdings, post } from '../ledger/book.js';
import type { Release } from '../releases/releases.js';
import type { GuildDocument, GuildState } from './state.js';

const writeDocument = writer<{ document: GuildDocument }>({
  columns: { document: 'jsonb' },
  key: () => '',
  sql: (source) => `
    INSERT INTO guilds (id, document) SELECT * FROM ${source}
    ON CONFLICT (id) DO UPDATE SET document = excluded.document`,
});

/** What one command does to a guild. If the command throws, all of it is dropped. */
export class Draft {
  readonly writes: Write[] = [];
  readonly pushes: Push[] = [];
  /** See `Decision.committed`. */
  committed: (() => void) | undefined;
  private current: GuildState;

  constructor(
    private readonly base: GuildState,
    readonly context: Context,
    readonly release: Release,
  ) {
    this.current = base;
  }

  get state(): GuildState {
    return this.current;
  }

  get document(): GuildDocument {
    return this.current.document;
  }

  /** Changes what is kept in memory. The command itself writes the matching rows. */
  remember(changes: Partial<Omit<GuildState, 'document'>>): void {
    this.current = { ...this.current, ...changes };
  }

  /** Changes the stored document. Holdings change through `post` alone. */
  update(changes: Partial<Omit<GuildDocument, 'holdings' | 'ledgerLength' | 'version' | 'format'>>): void {
    this.replace(changes);
  }

  post(changes: Holdings, cause: Cause): void {
    const { book, writes } = post(this.document, changes, cause);
    if (writes.length > 0) this.replace(book);
    this.writes.push(...writes);
  }

  decide(reply: unknown): Decision<GuildState, unknown> {
    const { current: state, writes, pushes, committed } = this;
    if (state.document !== this.base.document) writes.push(writeDocument({ document: state.document }));
    return { reply, state, writes, pushes, committed };
  }

  private replace(changes: Partial<GuildDocument>): void {
    const document = { ...this.document, ...changes, version: this.base.document.version + 1 };
    this.current = { ...this.current, document };
  }
}

export type Rule<Input, Output> = (draft: Draft, input: Input) => Output | Problem;
