import type { LineupSlot } from '#protocol';
import type { Battle } from '../battles/rows.js';
import type { Book } from '../ledger/book.js';

export const DOCUMENT_FORMAT = 1;

export interface Vessel {
  readonly vesselId: string;
  readonly equippedRelicId: string | null;
  readonly perkIds: readonly string[];
  readonly itemIds: readonly string[];
}

/** A guild as it is stored: ids only. Units are rebuilt from it for each battle. */
export interface GuildDocument extends Book {
  readonly format: typeof DOCUMENT_FORMAT;
  /** Zero until the guild is founded. */
  readonly version: number;
  readonly guildmasterId: string;
  readonly roster: readonly Vessel[];
  readonly lineup: readonly LineupSlot[];
  /** The artifacts that the team carries. */
  readonly artifactIds: readonly string[];
  /** The highest version of any deleted save. New saves start above it. */
  readonly saveVersionFloor: number;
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
  /** The least recently refreshed comes first. */
  readonly sessions: ReadonlyMap<string, Session>;
  readonly saves: ReadonlyMap<string, SaveEntry>;
  readonly pending: ReadonlyMap<string, Battle>;
}

export const UNFOUNDED: GuildDocument = {
  format: DOCUMENT_FORMAT,
  version: 0,
  guildmasterId: '',
  holdings: {},
  ledgerLength: 0,
  roster: [],
  lineup: [],
  artifactIds: [],
  saveVersionFloor: 0,
};

/** A copy with the key moved to the end or, without a value, gone. */
export function withEntry<Value>(map: ReadonlyMap<string, Value>, key: string, value?: Value): Map<string, Value> {
  const copy = new Map(map);
  copy.delete(key);
  return value === undefined ? copy : copy.set(key, value);
}

export const carriers = ({ roster }: GuildDocument, relicId: string): Vessel[] =>
  roster.filter(({ equippedRelicId }) => equippedRelicId === relicId);
