import { unknownId } from '../errors.js';

/** One kind of content, each entry compiled when it is first needed. */
export class Catalog<Entry extends { id: string }, Compiled> {
  private readonly entries: Map<string, Entry>;
  private readonly compiled = new Map<string, Compiled>();

  constructor(
    private readonly noun: string,
    entries: readonly Entry[],
    private readonly compile: (entry: Entry) => Compiled,
  ) {
    this.entries = new Map(entries.map((entry) => [entry.id, entry]));
  }

  entry(id: string): Entry {
    const entry = this.entries.get(id);
    if (!entry) throw unknownId(this.noun, id, this.entries.keys());
    return entry;
  }

  get(id: string): Compiled {
    let compiled = this.compiled.get(id);
    if (compiled === undefined) this.compiled.set(id, (compiled = this.compile(this.entry(id))));
    return compiled;
  }
}
