// What a guild's own actor, and the operators', do about alliances.
import {
  claimName,
  definePlugin,
  paged,
  Problem,
  refuseMuted,
  requireDailyRoom,
  requireMayGive,
  searchByName,
  searchNames,
  slugBeginsWith,
  slugOf,
  withLookup,
  withOptions,
} from '#server';
import { allianceActor, DONATION } from './actor.js';
import { authorityIn } from './authority.js';
import { alliancesContract } from './contract/index.js';
import { findEnded } from './ended.js';
import { summaries, summary } from './overview.js';
import { allianceOf, membershipsOf, membersOf, writeMember, writeSlug } from './rows.js';
import { ALLIANCE, BASE_ROLE, guildState, type Request } from './state.js';
import { stored } from './stored.js';

const REQUESTS_SHOWN = 200;
const { messages } = alliancesContract;

export const alliances = definePlugin(alliancesContract, {
  ...stored,
  state: guildState,
  facts: { in_alliance: ({ state }) => state.allianceId !== '', alliance_id: ({ state }) => state.allianceId },
  actors: [allianceActor],
  operations: {
    // One commit holds the fee, the alliance and its first member.
    createAlliance: withLookup(
      async (guild, { name }) => {
        if (await allianceOf(guild, guild.id)) throw new Problem('already_there', 'The guild is in an alliance.');
        refuseMuted(guild);
        return guild.checkName({ kind: ALLIANCE.kind, name });
      },
      (guild, fields, claim) => {
        const state = {
          ...fields,
          description: guild.textFilter.clean(fields.description),
          describedBy: guild.id,
          leaderId: guild.id,
          memberCount: 1,
        };
        const allianceId = guild.create(ALLIANCE, state);
        guild.pay(guild.content.settings.alliances.cost, 'alliance.founded', allianceId);
        guild.write(
          claimName(allianceId, claim),
          writeSlug({ id: allianceId, slug: slugOf(fields.name) }),
          writeMember({ allianceId, guildId: guild.id, roleId: BASE_ROLE, joinedAt: new Date(guild.now) }),
        );
        guild.set({ allianceId });
        guild.push('alliance.changed', { allianceId, status: 'member' });
        guild.emit('alliance.founded', { allianceId, name: fields.name });
        guild.emit('alliance.changed', { allianceId, status: 'member' });
        return summary(guild, allianceId, state);
      },
    ),

    donate: withLookup(
      (guild) => allianceOf(guild, guild.id),
      (guild, { allianceId, amounts }, mine) => {
        if (mine !== allianceId) throw new Problem('forbidden', 'The guild is not a member of this alliance.');
        const kept = Object.keys(amounts).find((id) => !guild.content.get('currencies', id).donatable);
        if (kept) throw new Problem('not_offered', `"${kept}" cannot be donated.`);
        guild.set({ given: requireMayGive(guild, guild.state.given, amounts) });
        guild.send(messages.donation, allianceId, {}, { goods: amounts, reason: DONATION });
        guild.emit('alliance.donated', { allianceId, amounts });
        return guild.view();
      },
    ),

    async searchAlliances(guild, { name, after = '', limit }) {
      // These operators compare bytes, as the index does, whatever the database's collation.
      const rows = await guild.database.query<{ id: string; slug: string }[]>`
        SELECT id, slug FROM alliances WHERE ${slugBeginsWith(slugOf(name))} AND slug ~>~ ${after}
        ORDER BY slug USING ~<~ LIMIT ${limit + 1}`;
      const [page, next] = paged(rows, limit, ({ slug }) => slug);
      return { alliances: await summaries(guild, page, guild.id), next };
    },

    async getMembership(guild) {
      const [allianceId, requests] = await Promise.all([
        allianceOf(guild, guild.id),
        guild.database.query<{ allianceId: string; kind: Exclude<Request['kind'], 'hidden'> }[]>`
          SELECT alliance_id AS "allianceId", kind FROM alliance_requests
          WHERE guild_id = ${guild.id}::uuid AND kind <> 'hidden' ORDER BY at DESC LIMIT ${REQUESTS_SHOWN}`,
      ]);
      return { allianceId, requests };
    },

    async findAlliances(server, { search, ended, cursor, limit }) {
      if (ended) return findEnded(server, search.trim(), cursor, limit);
      const listAll = () => server.database.query<{ id: string; slug: string }[]>`
        SELECT id, slug FROM alliances WHERE ${searchByName('', cursor)} LIMIT ${limit + 1}`;
      const [page, next] = search.trim()
        ? await searchNames(server.database, ALLIANCE.kind, { search, cursor, limit })
        : paged(await listAll(), limit, ({ id, slug }) => id + slug);
      return { items: await summaries(server, page), next };
    },
  },
  messages: {
    payout(guild, { reason }) {
      const goods = guild.receiveAndPush(reason);
      guild.set({ received: requireDailyRoom(guild, guild.state.received, goods) });
    },
    changed: withOptions({ evenIfDeleted: true }, (guild, change) => {
      if (guild.isDeleted) guild.send(messages.guildGone, change.allianceId, {});
      else {
        if (change.status === 'member') guild.set({ allianceId: change.allianceId });
        else if (change.allianceId === guild.state.allianceId && ['left', 'kicked'].includes(change.status))
          guild.set({ allianceId: '' });
        guild.push('alliance.changed', { allianceId: change.allianceId, status: change.status });
      }
      guild.emit('alliance.changed', change);
    }),
  },
  queries: {
    async membership(server, { guildId }) {
      const [row] = await membershipsOf(server.database, [guildId]);
      if (!row) return null;
      const { state } = (await server.load(ALLIANCE, [row.allianceId])).get(row.allianceId)!;
      return {
        allianceId: row.allianceId,
        permissions: [...(authorityIn(state, guildId, row.roleId)?.permissions ?? [])],
      };
    },

    members: async ({ database }, { allianceIds }) =>
      (await membersOf(database, allianceIds)).map(({ id, guildId }) => ({ allianceId: id, guildId })),

    async names(server, { allianceIds }) {
      const found = await server.load(ALLIANCE, allianceIds);
      return new Map(
        Array.from(found, ([id, { state }]) => [
          id,
          { name: state.name, description: state.description, hasEnded: !state.leaderId },
        ]),
      );
    },

    async alliancesOf(server, { guildIds }) {
      const rows = await membershipsOf(server.database, guildIds);
      const found = await server.load(ALLIANCE, [...new Set(rows.map(({ allianceId }) => allianceId))]);
      return rows.map(({ id: guildId, allianceId: id }) => ({ guildId, id, name: found.get(id)!.state.name }));
    },

    async allies({ database }, { guildId }) {
      const rows = await database.query<{ id: string }[]>`
        SELECT guild_id AS id FROM memberships WHERE alliance_id = (SELECT alliance_id FROM memberships WHERE guild_id = ${guildId}::uuid)`;
      return rows.map(({ id }) => id);
    },
  },
  bots: () => import('./bots/index.js'),
});
