import type { PushBus } from '#platform';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { paged } from '#server';
import type { Database } from '#store';
import { guildNames } from '../guild/names.js';
import { type Handler, query } from './context.js';
import type { PlayerDetails } from './guild-handlers.js';
import { namesOf } from './names.js';
import { findGuilds } from './search.js';

export const players = (database: Database, bus: PushBus, details: PlayerDetails): Handler[] => [
  query(admin.searchPlayers, async (_, input) => {
    const [page, next] = await findGuilds(database, input);
    const online = await bus.heard(page.map(({ id }) => id));
    const items = page.map(({ id, name, gold, plugins, createdAt }) => ({
      ...details.searchFields(plugins),
      id,
      name,
      gold,
      online: online.has(id),
      createdAt: createdAt.toISOString(),
    }));
    return admin.searchPlayers.output.parse({ items, next });
  }),

  query(admin.listBans, async (_, { cursor, limit }) => {
    const rows = await database.ban.findMany({
      where: { guildId: { gt: cursor } },
      orderBy: { guildId: 'asc' },
      take: limit + 1,
    });
    const [page, next] = paged(rows, limit, ({ guildId }) => guildId);
    const names = await guildNames(
      database,
      page.map(({ guildId }) => guildId),
    );
    const items = page.map(({ guildId, reason, at, until }) => ({
      guildId,
      name: names.get(guildId) ?? '',
      reason,
      at: at.toISOString(),
      until: until?.toISOString() ?? null,
    }));
    return { items, next };
  }),

  query(admin.getPlayerSave, async (_, { guildId, key }) => {
    const save = await database.save.findFirst({ where: { guildId, key }, select: { value: true } });
    if (!save) throw new Problem('not_found', `The guild has no save "${key}".`);
    return save;
  }),

  query(admin.listNames, async (_, { ids }) => ({ names: await namesOf(database, ids.split(',')) })),
];
