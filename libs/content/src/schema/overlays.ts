import { z } from 'zod';
import { calendar } from './calendar.js';
import { condition } from './conditions.js';
import { description, id } from './values.js';

/** A derived release's hash has room for this many. */
export const MAX_OVERLAYS = 100;

export const overlay = z.strictObject({
  id: id.describe('Its name for operators, and for the clients of guilds that have it.'),
  description,
  calendar: calendar.optional().describe('When it runs; by default always.'),
  requires: condition.optional().describe('Which guilds have it. Without one, it is for everyone.'),
  patch: z
    .record(z.string(), z.unknown())
    .describe(
      'Lists of entries by kind, as in `lootTables`, and `settings`. They [merge into the pack](overlays.md#patches).',
    ),
});

/** In a checked pack, `patch` holds only what differs from the pack, with defaults filled in. */
export type Overlay = z.output<typeof overlay> & {
  /** The ids of the entries that it adds, by kind. */
  adds: Record<string, string[]>;
};
