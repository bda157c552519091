import type { AiSettings, TeamSpec } from '#content';
import type { LineupSlot } from '#protocol';
import type { Battle } from '../battles/rows.js';
import type { Book, Holdings } from '../ledger/book.js';
import type { Step } from '../rules/formats.js';
import type { Loan } from '../world/away.js';

type Counts = Readonly<Record<string, number>>;

export interface Vessel {
  readonly vesselId: string;
  readonly equippedRelicId: string | null;
  /** Those that it was taught, beside its own. */
  readonly perkIds: readonly string[];
  readonly itemIds: readonly string[];
  readonly aiProfileId: string | null;
}

export interface ArenaRecord {
  readonly season: number;
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface Ban {
  readonly reason: string;
  /** Null for good. */
  readonly until: number | null;
  readonly at: number;
}

/** A guild as it is stored: ids only. Units are rebuilt from it for each battle. */
export interface GuildDocument extends Book {
  readonly format: number;
  readonly version: number;
  readonly name: string;
  readonly foundedAt: number;
  readonly guildmasterId: string;
  /** Null for the guildmaster's first. */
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
  /** For each shop, what was bought of its limited offers in the rotation that ends then. */
  readonly purchases: readonly {
    readonly id: string;
    /** When the last purchase was made. Documents of 0.1.0 lack it. */
    readonly at?: number;
    readonly rotatesAt: number;
    readonly counts: Counts;
  }[];
  /** Encounters that it has won. */
  readonly cleared: readonly string[];
  readonly arena: ArenaRecord | null;
  readonly defence: TeamSpec | null;
  /** Each world that it has asked to join, and those of them that are not known to have given it a home. */
  readonly worldIds: readonly string[];
  readonly homelessIn: readonly string[];
  readonly marches: readonly Loan[];
  /** The highest version of any deleted save. New saves start above it. */
  readonly saveVersionFloor: number;
  /** When its password was last reset. */
  readonly resetAt: number | null;
  readonly ban: Ban | null;
  readonly mutedUntil: number | null;
  readonly deletedAt: number | null;
}

export const GUILD_STEPS: readonly Step[] = [];

export const UNFOUNDED: GuildDocument = {
  format: GUILD_STEPS.length + 1,
  version: 0,
  name: '',
  foundedAt: 0,
  holdings: {},
  ledgerLength: 0,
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
  purchases: [],
  cleared: [],
  arena: null,
  defence: null,
  worldIds: [],
  homelessIn: [],
  marches: [],
  saveVersionFloor: 0,
  resetAt: null,
  ban: null,
  mutedUntil: null,
  deletedAt: null,
};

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
  /** The least recently refreshed comes first. */
  readonly sessions: ReadonlyMap<string, Session>;
  readonly saves: ReadonlyMap<string, SaveEntry>;
  readonly pending: ReadonlyMap<string, Battle>;
}
