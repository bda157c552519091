import type { BattleEvent } from './events.js';

const TYPES = ['effect', 'effect_end', 'immune', 'damage', 'heal', 'shield', 'change'] as const;

export type HistoryEntry = Extract<BattleEvent, { type: (typeof TYPES)[number] }>;

/** All that was ever applied to a unit, with its source and cause, whether or not it still lasts. */
export const historyOf = (events: readonly { type: string; unit?: number }[], unit: number): HistoryEntry[] =>
  events.filter((event): event is HistoryEntry => event.unit === unit && TYPES.some((type) => type === event.type));
