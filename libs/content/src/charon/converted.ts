import type { Kind } from '../kinds.js';
import type { Document, Fields } from './game-data.js';

export type Entries = Partial<Record<Kind, Fields[]>>;

/** What one document of the game data becomes. Its entries go into the pack together or not at all. */
export interface Converted {
  entries: Entries;
  /** What had to be guessed, or was left out. */
  notes: string[];
}

/** Throws `Unconvertible` for a document that has no counterpart. */
export type Converter = (document: Document) => Converted;
