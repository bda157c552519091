// Entries are a collection, so that they add nothing to the guild's document, and are exported and erased with it.
import { z } from '#contract';
import { defineCollection, type Frozen, type Guild as AnyGuild, type GuildReader, paged, Problem } from '#server';
import { entry, inboxContract, newEntry } from './contract.js';

/** Entries have the ids above `droppedId`, up to `lastId`. */
export const state = z.object({
  lastId: z.int().default(0),
  droppedId: z.int().default(0),
  readId: z.int().default(0),
});

type State = z.output<typeof state>;
export type Guild = AnyGuild<typeof inboxContract, State>;

const entries = defineCollection('entries', entry);

/** A collection is listed in the order of its keys, so they count down. All of them have 16 digits. */
const keyOf = (id: number) => String(Number.MAX_SAFE_INTEGER - id);

const unreadIn = ({ lastId, droppedId, readId }: State) => lastId - Math.max(droppedId, readId);

export function add(guild: Guild, given: Frozen<z.input<typeof newEntry>>): void {
  const id = guild.state.lastId + 1;
  const added = { ...newEntry.parse(given), id, at: new Date(guild.now).toISOString() };
  const { maxEntries } = guild.content.settingsOf(inboxContract);
  let { droppedId } = guild.state;
  while (id - droppedId > maxEntries) guild.remove(entries, keyOf(++droppedId));
  guild.put(entries, keyOf(id), added);
  guild.set({ lastId: id, droppedId });
  guild.notify([guild.id], 'inbox.added', { entry: added, unread: unreadIn(guild.state) });
}

export async function list(
  guild: GuildReader<typeof inboxContract, State>,
  { before = Infinity, limit }: { before?: number | undefined; limit: number },
) {
  // An entry that is committed during this read is left out, so that the page agrees with `unread`.
  const { state } = guild;
  const rows = await guild.list(entries, { after: keyOf(Math.min(before, state.lastId + 1)), limit: limit + 1 });
  const [page, next] = paged(rows, limit, ({ value }) => value.id);
  const names = await guild.guildNames(page.flatMap(({ value }) => value.guildId ?? []));
  return {
    entries: page.map(({ value }) => ({
      ...value,
      guildName: names.get(value.guildId ?? '') ?? null,
      isRead: value.id <= state.readId,
    })),
    unread: unreadIn(state),
    next,
  };
}

export function markRead(guild: Guild, { id }: { id: number }) {
  if (id > guild.state.lastId) throw new Problem('not_found', `The inbox has no entry ${id}.`);
  if (id > guild.state.readId) guild.set({ readId: id });
  return { unread: unreadIn(guild.state) };
}
