// The guild's actor checks the session, and passes most of a player's operations on to the world's.
import { MAX } from 'uuid';
import type { InputOf, Operation } from '#contract';
import { flow, type Operations, paged, Problem, type ReadContext } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { absentGuilds } from './absences.js';
import { type ReportView, type Standing, worldContract } from './contract/index.js';
import { findWorld, findWorlds } from './directory.js';
import { moveHome } from './homes.js';
import { raidRightsOf } from './plunder.js';
import { type Contract, type Flow, type Reader, type State, toWorld } from './state.js';

const { operations, messages } = worldContract;

async function standingOf(guild: Reader): Promise<Standing> {
  const membership = await guild.ask(alliancesContract.queries.membership, { guildId: guild.id });
  return { name: guild.name, allianceId: membership?.allianceId, officer: !!membership?.permissions.includes('war') };
}

/** For a world that the guild has not asked to join, which may not exist. */
async function requireWorld(guild: Reader, id: string): Promise<void> {
  if (!guild.state.worldIds.includes(id)) await findWorld(guild, id);
}

async function requireAlliances(guild: Reader, allianceIds: string[]): Promise<void> {
  const found = await guild.ask(alliancesContract.queries.names, { allianceIds });
  const missing = allianceIds.find((id) => found?.get(id)?.hasEnded !== false);
  if (missing) throw new Problem('not_found', `There is no alliance ${missing}.`);
}

type Input<O extends Operation> = InputOf<O> & { worldId: string };

export const passOn =
  <O extends Operation>(operation: O) =>
  (context: ReadContext<Contract>, input: Input<O>) =>
    context.call(toWorld(operation), input.worldId, input as never, { asRequest: true });

/** For what depends on the guild's alliance and its rank there. */
const withStanding =
  <O extends Operation>(operation: O) =>
  async (guild: Flow, input: Input<O>) =>
    passOn(operation)(guild, { ...input, standing: await standingOf(guild) });

/** A world that has no room anywhere is asked again, with the guilds whose places it may give away. */
async function join(guild: Flow, input: InputOf<typeof operations.joinWorld>) {
  try {
    return await withStanding(operations.joinWorld)(guild, input);
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== 'no_room' || input.x !== undefined) throw error;
    const again = { ...input, standing: await standingOf(guild), absentIds: await absentGuilds(guild, input.worldId) };
    return guild.call(toWorld(operations.joinWorld), input.worldId, again, { asRequest: true, repeatable: true });
  }
}

export const playerOperations: Operations<Contract, State> = {
  getMap: passOn(operations.getMap),
  getTerrain: passOn(operations.getTerrain),
  viewWorld: passOn(operations.viewWorld),
  getHome: passOn(operations.getHome),
  getAllianceHoldings: passOn(operations.getAllianceHoldings),
  listCities: passOn(operations.listCities),
  orderMarch: flow((guild, input) => {
    const order = { ...input, rights: raidRightsOf(guild) };
    return passOn(operations.orderMarch)(guild, order);
  }),
  moveHome: flow(moveHome),
  raiseBuilding: flow(withStanding(operations.raiseBuilding)),
  abandonBuilding: flow(withStanding(operations.abandonBuilding)),
  buildCamp: flow(withStanding(operations.buildCamp)),
  declareWar: flow(withStanding(operations.declareWar)),
  setFriends: flow(async (guild, input) => {
    await requireAlliances(guild, input.allianceIds);
    return withStanding(operations.setFriends)(guild, input);
  }),

  joinWorld: flow(async (guild, input) => {
    await requireWorld(guild, input.worldId);
    await guild.call(messages.enter, guild.id, input, { repeatable: true });
    const home = await join(guild, input);
    // The news that an earlier home was removed must not come after this.
    await guild.call(messages.confirmHome, guild.id, input, { repeatable: true, afterMessages: true });
    return home;
  }),

  // The player's idempotency key is used to reserve the vessels, and the reservation's ticket is the key of the order.
  // So the world cannot refuse a key that the guild has accepted. If the order never comes, the world returns the
  // vessels itself.
  sendMarch: flow(async (guild, input) => {
    await requireWorld(guild, input.worldId);
    const loan = await guild.call(messages.lend, guild.id, input, { asRequest: true });
    const options = { asRequest: true, idempotencyKey: loan.ticket, afterMessages: true };
    try {
      const order = { ...input, ...loan, rights: raidRightsOf(guild) };
      return await guild.call(toWorld(operations.sendMarch), input.worldId, order, options);
    } catch (error) {
      // The world has disbanded the march. Its message follows, but the player's next request could overtake it.
      if (error instanceof Problem && (error.status === 403 || error.status === 409)) {
        await guild.call(messages.release, guild.id, loan, { repeatable: true });
      }
      throw error;
    }
  }),

  async listWorlds(guild) {
    const { worldIds, homelessIn } = guild.state;
    const joined = (id: string) => worldIds.includes(id) && !homelessIn.includes(id);
    return {
      worlds: (await findWorlds(guild))
        .map((world) => ({ ...world, joined: joined(world.id) }))
        .filter(({ status, joined }) => status === 'open' || (status === 'closed' && joined)),
      moveCost: guild.content.settings.world.moveCost,
    };
  },

  async listReports({ database, id: guildId }, { worldId, before, limit }) {
    const rows = await database.query<{ battleId: string; document: ReportView }[]>`
      SELECT battle_id AS "battleId", document FROM world_reports
      WHERE (guild_id, world_id) = (${guildId}::uuid, ${worldId}::uuid) AND battle_id < ${before ?? MAX}::uuid
      ORDER BY battle_id DESC LIMIT ${limit + 1}`;
    const [page, next] = paged(rows, limit, ({ battleId }) => battleId);
    return { reports: page.map(({ document }) => document), next };
  },
};
