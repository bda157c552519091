import { admin } from '#protocol/admin';
import { useRead } from '../api.js';

/** The names of the content that a guild plays under. An id that is no longer there stands for itself. */
export function useContentNames(guildId: string) {
  const kinds = useRead(admin.listContentNames, { guildId }).data?.kinds ?? {};
  const all = (kind: string) => new Map(kinds[kind]?.map(({ id, name }) => [id, name]));
  return { all, nameOf: (kind: string, id: string) => kinds[kind]?.find((entry) => entry.id === id)?.name ?? id };
}
