import type { AiSettings } from '#content';
import type { LineupSlot } from '#protocol';
import type { Battle } from '../battle-records/rows.js';
import type { StoredSlice } from '../drafts/book-draft.js';
import type { Book, Holdings } from '../ledger/book.js';

type Counts = Readonly<Record<string, number>>;

export interface Vessel {
  readonly vesselId: string;
  readonly equippedRelicId: string | null;
  /** The perks that it was taught, without its innate ones. */
  readonly perkIds: readonly string[];
  readonly itemIds: readonly string[];
  readonly aiProfileId: string | null;
}

export interface Ban {
  readonly reason: string;
  /** Null for a permanent ban. */
  readonly until: number | null;
  readonly at: number;
}

/** A timer that runs when the guild is next used, once its time has come. */
export interface LazyTimer {
  readonly key: string;
  readonly at: number;
  readonly op: string;
  readonly input: unknown;
  /** If set, it is also due once the guild plays under another release than this. */
  readonly releaseHash?: string;
}

/** A guild as it is stored: ids only. Units are rebuilt from it for each battle. */
export interface GuildDocument extends Book {
  readonly format: number;
  readonly version: number;
  readonly name: string;
  /** When the player last named the guild. While this is null, naming it is free. */
  readonly renamedAt: number | null;
  /** The latest names that moderation has taken from it. */
  readonly removedNames: readonly string[];
  readonly foundedAt: number;
  /** What it owes, by asset. No amount here is zero. */
  readonly debts: Holdings;
  /** The latest revocations that left a debt, oldest first. The id is a revocation's reference or, without one, its reason. */
  readonly debtSources: readonly { readonly id: string; readonly owed: Holdings; readonly forgiven: Holdings }[];
  readonly guildmasterId: string;
  /** Null until the player chooses, and the guildmaster's first spells are then used. */
  readonly spellIds: readonly string[] | null;
  readonly spellRecharge: Counts;
  readonly roster: readonly Vessel[];
  readonly lineup: readonly LineupSlot[];
  /** The id is the name that the player gave it. */
  readonly savedLineups: readonly { readonly id: string; readonly lineup: readonly LineupSlot[] }[];
  readonly aiProfiles: readonly { readonly id: string; readonly settings: AiSettings }[];
  /** The artifacts that the team carries. */
  readonly artifactIds: readonly string[];
  /** How often each relic has been upgraded. */
  readonly relicUpgrades: Counts;
  /** The time up to which each currency's refills are in the ledger. */
  readonly refilledAt: Counts;
  readonly choices: readonly { readonly id: string; readonly options: readonly Holdings[] }[];
  /** By loot table, how many draws in a row have lacked the tag of its pity. */
  readonly pity: Counts;
  /** Encounters that it has won. */
  readonly cleared: readonly string[];
  /** For each encounter that limits them, the wins that were paid in the period that lasts `until`. */
  readonly paidWins: Readonly<Record<string, { readonly count: number; readonly at: number; readonly until: number }>>;
  /** The highest version of any deleted save. New saves start above it. */
  readonly saveVersionFloor: number;
  /** When its password was last reset. */
  readonly resetAt: number | null;
  readonly ban: Ban | null;
  readonly mutedUntil: number | null;
  readonly deletedAt: number | null;
  /** They are sorted by due time, the earliest first. */
  readonly timers: readonly LazyTimer[];
  /** Each plugin's state, by its name. That of an absent plugin is kept as it is. */
  readonly plugins: Readonly<Record<string, StoredSlice>>;
}

export const UNFOUNDED: GuildDocument = {
  format: 2,
  version: 0,
  name: '',
  renamedAt: null,
  removedNames: [],
  foundedAt: 0,
  holdings: {},
  ledgerLength: 0,
  debts: {},
  debtSources: [],
  guildmasterId: '',
  spellIds: null,
  spellRecharge: {},
  roster: [],
  lineup: [],
  savedLineups: [],
  aiProfiles: [],
  artifactIds: [],
  relicUpgrades: {},
  refilledAt: {},
  choices: [],
  pity: {},
  cleared: [],
  paidWins: {},
  saveVersionFloor: 0,
  resetAt: null,
  ban: null,
  mutedUntil: null,
  deletedAt: null,
  timers: [],
  plugins: {},
};

/** A migration brings all documents to a new format at once. A new field needs none: it takes its value from `UNFOUNDED`. */
export function readDocument(stored: unknown): GuildDocument {
  const document = stored as GuildDocument;
  if (document.format > UNFOUNDED.format)
    throw new Error(`A guild of format ${document.format} needs a newer Guildhall.`);
  return { ...UNFOUNDED, ...document };
}

export interface Session {
  readonly generation: number;
  readonly expiresAt: number;
}

export interface SaveEntry {
  readonly version: number;
  readonly bytes: number;
}

/** What a guild's actor keeps in memory. */
export interface GuildState {
  readonly document: GuildDocument;
  /** The sessions are in the order of their last refresh, the oldest first. */
  readonly sessions: ReadonlyMap<string, Session>;
  readonly saves: ReadonlyMap<string, SaveEntry>;
  readonly pending: ReadonlyMap<string, Battle>;
}

/** When a guild's mute ends, or null if it is not muted now. */
export const muteOf = ({ mutedUntil }: Pick<GuildDocument, 'mutedUntil'>, now: number): number | null =>
  mutedUntil !== null && mutedUntil > now ? mutedUntil : null;
