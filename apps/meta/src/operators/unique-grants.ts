// References that pay one guild in the whole game.
import { hash } from 'node:crypto';
import { writer } from '#actors';
import { Problem } from '#protocol';
import type { Database } from '#store';
import type { GuildDraft } from '../guild/draft.js';

/** The row outlasts its guild, and a reference such as an order number would tie it to a person. */
const hashOf = (reference: string) => hash('sha256', reference);

/** Of two guilds that race for a reference, the second one's commit is refused, and its lookup runs again. */
const insertUnique = writer<{ hash: string }>({
  columns: { hash: 'text' },
  sql: (source) => `INSERT INTO unique_grants (reference_hash, guild_id) SELECT hash, actor FROM ${source}`,
});

/** The guild that was granted this reference as a unique one, if any was. */
export async function findUniqueOwner(database: Database, reference: string | undefined) {
  if (reference === undefined) return undefined;
  return (await database.uniqueGrant.findUnique({ where: { referenceHash: hashOf(reference) } }))?.guildId;
}

/** Refuses a reference that is another guild's alone, and makes a unique one this guild's. */
export function claimReference(
  draft: GuildDraft,
  { reference, unique }: { reference?: string | undefined; unique: boolean },
  ownerId: string | undefined,
): void {
  if (ownerId !== undefined && ownerId !== draft.id) {
    throw new Problem('already_claimed', `The reference "${reference}" has paid the guild ${ownerId}.`);
  }
  if (!unique || ownerId !== undefined) return;
  if (reference === undefined) throw new Problem('invalid_input', 'A unique grant needs a "reference".');
  draft.writes.push(insertUnique({ hash: hashOf(reference) }));
}
