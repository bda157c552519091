import { z } from 'zod';
import { LIMITS, Problem } from '#protocol';
import type { Upgrade } from '#server';
import type { StoredSlice } from '../drafts/book-draft.js';
import { deepFreeze } from '../drafts/freeze.js';

type State = StoredSlice['state'];

/** Matches a NUL or a lone surrogate in JSON. PostgreSQL would reject it, and with it the rest of the commit. */
const UNSTORABLE_TEXT = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

/** Throws if a plugin's value cannot be stored. `what` begins the error's sentence. */
export function requireStorable(value: unknown, what: string): void {
  const json = JSON.stringify(value) ?? '';
  const { length } = json;
  if (length > LIMITS.pluginValueCharacters) {
    throw new Error(`${what} has ${length} characters as JSON, and may have ${LIMITS.pluginValueCharacters}.`);
  }
  // Such text comes from a player, through a schema that takes any string.
  if (json.includes('\\u') && UNSTORABLE_TEXT.test(json))
    throw new Problem('invalid_input', 'Text must be well-formed Unicode, with no NUL.');
}

/** A compiled schema takes a third of the time. Each is compiled when it is first used, so that a start stays quick. */
const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Validates a plugin's value. A mismatch is a bug in the plugin, so it throws an `Error` and not a `Problem`. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  const result = (compiled.get(schema) as typeof schema).safeParse(value);
  if (result.success) return result.data;
  throw new Error(`${what} does not fit its schema: ${z.prettifyError(result.error)}`);
}

/**
 * Reads and changes one plugin's part of a document. It is upgraded only when the plugin looks at it, so an upgrade
 * that fails stops that plugin alone, and leaves what is stored as it was.
 */
export class StateSlice {
  private readonly version: number;
  private readonly blank: State;
  private readonly opened = new WeakMap<StoredSlice, State>();
  private readonly schema: z.ZodObject;

  constructor(
    private readonly what: string,
    schema: z.ZodType = z.object({}),
    private readonly upgrades: readonly Upgrade[] = [],
  ) {
    this.schema = schema as z.ZodObject;
    this.version = upgrades.length + 1;
    this.blank = deepFreeze(this.schema.parse({}));
  }

  read(stored: StoredSlice | undefined): State {
    if (!stored) return this.blank;
    let state = this.opened.get(stored);
    if (!state) this.opened.set(stored, (state = this.open(stored)));
    return state;
  }

  merge(stored: StoredSlice | undefined, changes: object): StoredSlice {
    const unknown = Object.keys(changes).find((key) => !Object.hasOwn(this.schema.shape, key));
    if (unknown !== undefined) throw new Error(`${this.what} has no field "${unknown}".`);
    const state = deepFreeze(this.merged(this.read(stored), changes));
    requireStorable(state, this.what);
    const slice = { version: this.version, state };
    this.opened.set(slice, state);
    return slice;
  }

  /** The other fields were checked when they were set, unless the schema also checks them against each other. */
  private merged(state: State, changes: object): State {
    if (this.schema.def.checks?.length) return checked(this.schema, { ...state, ...changes }, this.what);
    const next = { ...state };
    for (const [key, value] of Object.entries(changes)) {
      const { success, data } = z.safeParse(this.schema.shape[key] as z.ZodType, value);
      if (!success) return checked(this.schema, { ...state, ...changes }, this.what);
      next[key] = data;
    }
    return next;
  }

  private open({ version, state }: StoredSlice): State {
    if (version > this.version) throw new Error(`${this.what} has version ${version}, which needs a newer plugin.`);
    const steps = this.upgrades.slice(version - 1);
    // A step may change its argument in place.
    const upgraded = steps.reduce((older, step) => step(older), steps.length > 0 ? structuredClone(state) : state);
    return deepFreeze(checked(this.schema, upgraded, this.what));
  }
}
