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
  /**
   * The name of a list field in that entry. The fact's value is then the id of one of the list's items, or empty, and
   * the check reports a comparison with any other text.
   */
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
  /** Reports an error: something that can never work as written. */
  readonly problem: (path: EntryPath, message: string) => void;
  /** Reports a warning: something that is probably a mistake. */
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
  /**
   * Set this if guilds share these entries, as they do a leaderboard. Only an overlay for everyone may then change
   * them, or the entries that they refer to.
   */
  readonly shared?: boolean;
  /** No overlay may touch these, because overlays' conditions read them. */
  readonly fixed?: boolean;
  /** Checks what the schema cannot, such as one entry against others. */
  readonly check?: (entry: Entry, context: EntryCheckContext) => void;
  /** Lists what an entry gives out and at what price, for the check that looks for endless gains. */
  readonly trades?: (entry: Entry) => readonly Trade[];
}
