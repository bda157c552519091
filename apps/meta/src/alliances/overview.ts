import type { PushBus } from '#platform';
import { api } from '#protocol';
import type { Database } from '#store';
import { guildNames } from '../guild/names.js';
import type { Release } from '../releases/release.js';
import { authorise, caller } from './authority.js';
import { command, type Handler, read } from './draft.js';
import type { AllianceDocument } from './state.js';

export const summary = (id: string, { name, description, open, memberCount }: AllianceDocument, { pack }: Release) => ({
  id,
  name,
  description,
  open,
  memberCount,
  memberCap: pack.settings.alliances.memberCap,
});

export const overview = (database: Database, bus: PushBus): Handler[] => [
  read(api.getAlliance, async (seen) => {
    const { document, members } = seen.state;
    const ids = [...members.keys()];
    const inside = members.has(caller(seen));
    // A guild is online while some gateway listens for its pushes, so presence needs no state that could go stale.
    const [names, online] = await Promise.all([guildNames(database, ids), inside ? bus.heard(ids) : undefined]);
    return {
      ...summary(seen.id, document, seen.release),
      leaderId: document.leaderId ?? '',
      roles: [...document.roles],
      members: [...members]
        .sort(([a, one], [b, other]) => +one.joinedAt - +other.joinedAt || (a < b ? -1 : 1))
        .map(([guildId, { roleId, joinedAt }]) => ({
          guildId,
          name: names.get(guildId) ?? '',
          roleId,
          joinedAt: joinedAt.toISOString(),
          online: online?.has(guildId) ?? null,
        })),
      treasury: inside ? document.holdings : null,
    };
  }),

  command(api.updateAlliance, (draft, { description = draft.document.description, open = draft.document.open }) => {
    authorise(draft, 'settings');
    draft.update({ description, open });
    return {};
  }),
];
