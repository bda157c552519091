// What a plugin's contract can add to a pack's check.
import type { Pack } from '../kinds.js';
import type { Reward } from './goods.js';

/** The keys that lead from an entry to a value in it. */
export type EntryPath = readonly (string | number)[];

/** A name that formulas over a guild can read. */
export interface FactDefinition {
  readonly description: string;
  /** A number unless stated. */
  readonly type?: 'number' | 'boolean' | 'string';
  /** A kind of content. The fact then has one name for each entry, as in `counters.battles_won`. */
  readonly of?: string;
  /** A list in that entry. The fact is the id of one of its things, or empty, and the check reports any other text. */
  readonly oneOf?: string;
  /** Observers and webhooks get its value with each of the guild's events, unless that is empty, false or 0. */
  readonly onEvents?: boolean;
}

export interface EntryCheckContext {
  /** Holds the entries that are sound by themselves. */
  readonly content: {
    readonly settings: Pack['settings'];
    list<Entry = { readonly id: string }>(kind: string): readonly Entry[];
    find<Entry = { readonly id: string }>(kind: string, id: string): Entry | undefined;
    /** The id of the overlay that adds an entry, if one does. */
    overlayOf(kind: string, id: string): string | undefined;
  };
  /** For what can never do what it says. */
  readonly problem: (path: EntryPath, message: string) => void;
  /** For what is probably a slip. */
  readonly warning: (path: EntryPath, message: string) => void;
}

/** One way in which an entry gives something out. */
export interface Trade {
  readonly path: EntryPath;
  readonly price?: Readonly<Record<string, number>> | undefined;
  readonly reward: Partial<Reward>;
  /** A guild can have it only so often, in all or in each period. */
  readonly isLimited: boolean;
}

export interface KindChecks<Entry = never> {
  /** Guilds share these, as they do a leaderboard. Only an overlay for everyone may touch them, or what they name. */
  readonly shared?: boolean;
  /** No overlay may touch these, because overlays' conditions read them. */
  readonly fixed?: boolean;
  /** Checks what the schema cannot, such as one entry against others. */
  readonly check?: (entry: Entry, context: EntryCheckContext) => void;
  /** Tells the check for an economy's leaks what an entry gives out. */
  readonly trades?: (entry: Entry) => readonly Trade[];
}
