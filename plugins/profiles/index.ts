import { definePlugin, type GuildReader, paged, Problem, searchByName, type StoredGuild } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { profilesContract } from './contract.js';
import { strengthOf, unitPower } from './power.js';

type Contract = typeof profilesContract;

async function summaries(reader: GuildReader<Contract, object>, guilds: readonly StoredGuild<Contract, object>[]) {
  const guildIds = guilds.map(({ id }) => id);
  const alliances = (await reader.ask(alliancesContract.queries.alliancesOf, { guildIds })) ?? [];
  return guilds.map((guild) => ({
    guildId: guild.id,
    name: guild.name,
    level: Math.floor(guild.fact('level')),
    alliance: alliances.find(({ guildId }) => guildId === guild.id) ?? null,
    lastSeenAt: new Date(guild.lastSeenAt).toISOString(),
  }));
}

/** It stores nothing: a profile is worked out from the guild as it was last committed. */
export const profiles = definePlugin(profilesContract, {
  operations: {
    async get(reader, { guildId }) {
      const guild = (await reader.readGuilds([guildId])).get(guildId);
      if (!guild) throw new Problem('not_found', `There is no guild ${guildId}.`);
      const [summary] = await summaries(reader, [guild]);
      return { ...summary!, foundedAt: new Date(guild.foundedAt).toISOString(), ...strengthOf(guild) };
    },

    async search(reader, { name, after, limit }) {
      const rows = await reader.database.query<{ id: string; slug: string }[]>`
        SELECT id, slug FROM guilds WHERE ${searchByName(name.trim(), after)} LIMIT ${limit + 1}`;
      const [page, next] = paged(rows, limit, ({ id, slug }) => id + slug);
      const guilds = await reader.readGuilds(page.map(({ id }) => id));
      const shown = page.flatMap(({ id }) => guilds.get(id) ?? []).filter(({ isBanned }) => !isBanned);
      return { profiles: await summaries(reader, shown), next };
    },
  },
  unitPower,
  facts: { power: (guild) => strengthOf(guild).power },
});
