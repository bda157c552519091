import type { Router } from '#actors';
import { EVERYONE, type PushBus } from '#platform';
import { type AllianceView, api, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { summary } from '../alliances/overview.js';
import { ALLIANCE, readDocument } from '../alliances/state.js';
import { guildNames } from '../guild/names.js';
import { ledgerPage } from '../ledger/pages.js';
import type { Releases } from '../releases/releases.js';
import { paged } from '../rules/collections.js';
import { change, type Handler, read } from './desk.js';
import { letter, MAIL_NOTICE } from './letters.js';
import { findAlliances, findGuilds } from './search.js';

const before = (cursor: string | undefined) => (cursor === undefined ? undefined : +cursor);

export const players = (database: Database, router: Router, releases: Releases, bus: PushBus): Handler[] => [
  read(admin.searchPlayers, async (query) => {
    const [page, next] = await findGuilds(database, query);
    const online = await bus.heard(page.map(({ id }) => id));
    const items = page.map(({ id, name, gold, rating, createdAt }) => ({
      id,
      name,
      gold,
      rating,
      online: online.has(id),
      createdAt: createdAt.toISOString(),
    }));
    return { items, next };
  }),

  read(admin.listBans, async ({ cursor, limit }) => {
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

  read(admin.getPlayerSave, async ({ guildId, key }) => {
    const save = await database.save.findFirst({ where: { guildId, key }, select: { value: true } });
    if (!save) throw new Problem('not_found', `The guild has no save "${key}".`);
    return save;
  }),

  read(admin.listLedger, async ({ ownerId, cursor, limit }) => {
    const where = { id: ownerId };
    if (!(await database.guild.count({ where })) && !(await database.alliance.count({ where })))
      throw new Problem('not_found', `There is no guild or alliance ${ownerId}.`);
    const { entries, next } = await ledgerPage(database, ownerId, { before: before(cursor), limit });
    return { items: entries, next: next?.toString() ?? null };
  }),

  change(admin.mailEveryone, (input) => ({
    reply: {},
    writes: [letter(releases.live, input)],
    details: { subject: input.subject, attachments: input.attachments },
    committed: () => bus.notify([EVERYONE], MAIL_NOTICE),
  })),

  read(admin.searchAlliances, async (query) => {
    const [page, next] = await findAlliances(database, query);
    return { items: page.map(({ id, document }) => summary(id, readDocument(document), releases.live)), next };
  }),

  read(admin.getAlliance, async (input) => {
    const id = input.allianceId;
    const member = await database.membership.findFirst({ where: { allianceId: id } });
    if (!member) throw new Problem('not_found', `There is no alliance ${id}.`);
    return router.call<AllianceView>({ kind: ALLIANCE, id, op: api.getAlliance.name, input, by: member.guildId }, true);
  }),

  read(admin.listChat, async ({ allianceId, cursor, limit }) => {
    if (!(await database.alliance.count({ where: { id: allianceId } })))
      throw new Problem('not_found', `There is no alliance ${allianceId}.`);
    const rows = await database.chatMessage.findMany({
      where: { allianceId, number: { lt: before(cursor) } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const [page, next] = paged(rows, limit, ({ number }) => `${number}`);
    return { items: page.map((message) => ({ ...message, at: message.at.toISOString() })), next };
  }),
];
