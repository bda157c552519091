// The guild's actor checks the session, and passes the world's operations on.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Router } from '#actors';
import { GUILD, RELEASE_MARCH, type Standing, WORLD, worldCheck } from '#platform';
import { api, type InputOf, type Operation, type OutputOf, Problem, type ReportView } from '#protocol';
import type { Database } from '#store';
import { allianceOf, readDocument } from '../alliances/state.js';
import { type Handler, read, type Seen } from '../guild/handlers.js';
import { onBehalfOf } from '../guild/relay.js';
import { paged } from '../rules/collections.js';
import { CONFIRM_HOME, ENTER_WORLD, LEND_VESSELS } from './marches.js';

const PLAIN = [api.getMap, api.viewWorld, api.getHome, api.orderMarch, api.getRealm, api.listCities];
const RANKED = [api.raiseBuilding, api.abandonBuilding, api.buildCamp, api.declareWar, api.setFriends];
/** The pauses while the vessels are still on their way to the world. */
const PAUSES_MS = [5, 20, 100, 500];

export const listWorlds = (database: Database) =>
  database.world.findMany({
    select: { id: true, name: true, width: true, height: true },
    orderBy: { createdAt: 'asc' },
  });

async function standingOf(database: Database, { id: guildId, state }: Seen): Promise<Standing> {
  const { name } = state.document;
  const id = await allianceOf(database, guildId);
  if (!id) return { name, officer: false };
  const [member, alliance] = await Promise.all([
    database.membership.findFirst({ where: { guildId, allianceId: id } }),
    database.alliance.findUniqueOrThrow({ where: { id } }),
  ]);
  const { leaderId, roles } = readDocument(alliance.document);
  const role = roles.find((one) => one.id === member?.roleId);
  return { name, allianceId: id, officer: leaderId === guildId || !!role?.permissions.includes('war') };
}

export function worldRelays(database: Database, router: Router): Handler[] {
  const requireWorld = worldCheck(database);

  async function pass<O extends Operation>(
    operation: O,
    seen: Seen,
    input: { worldId: string },
    extra = {},
    key?: string,
  ) {
    await requireWorld(input.worldId);
    const call = { kind: WORLD, id: input.worldId, op: operation.name, input: { ...input, ...extra } };
    const once = { ...onBehalfOf(seen, key), fingerprint: JSON.stringify(input) };
    return router.call<OutputOf<O>>({ ...call, ...once }, operation.method === 'GET');
  }

  const own = <Reply>({ id }: Seen, op: string, input: unknown, idempotencyKey?: string) =>
    router.call<Reply>({ kind: GUILD, id, op, input, idempotencyKey }, true);

  /**
   * The player's key names the loan, and the loan's ticket names the order, so the world cannot refuse a key that the
   * guild has accepted. Should the order never come, the world gives the vessels back by itself.
   */
  async function send(seen: Seen, input: InputOf<typeof api.sendMarch>) {
    await requireWorld(input.worldId);
    const key = seen.context.call?.idempotencyKey ?? randomUUID();
    const loan = await own<{ ticket: string }>(seen, LEND_VESSELS, input, key);
    for (let attempt = 0; ; attempt++) {
      try {
        return await pass(api.sendMarch, seen, input, loan, loan.ticket);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        // The world has disbanded the march. Its message follows, but the player's next request could overtake it.
        if (error.status === 403 || error.status === 409) await own(seen, RELEASE_MARCH, loan);
        if (error.code !== 'unavailable' || attempt === PAUSES_MS.length) throw error;
        await sleep(PAUSES_MS[attempt]);
      }
    }
  }

  return [
    ...PLAIN.map((operation) => ({
      op: operation.name,
      read: (seen: Seen, input: { worldId: string }) => pass(operation, seen, input),
    })),
    ...RANKED.map((operation) => ({
      op: operation.name,
      read: async (seen: Seen, input: { worldId: string }) =>
        pass(operation, seen, input, { standing: await standingOf(database, seen) }),
    })),
    read(api.sendMarch, send),

    read(api.joinWorld, async (seen, input) => {
      await requireWorld(input.worldId);
      await own(seen, ENTER_WORLD, input);
      const home = await pass(api.joinWorld, seen, input, { standing: await standingOf(database, seen) });
      await own(seen, CONFIRM_HOME, input);
      return home;
    }),

    read(api.listWorlds, async ({ state }) => {
      const worlds = await listWorlds(database);
      const { worldIds, homelessIn } = state.document;
      const joined = (id: string) => worldIds.includes(id) && !homelessIn.includes(id);
      return { worlds: worlds.map((world) => ({ ...world, joined: joined(world.id) })) };
    }),

    read(api.listReports, async ({ id: guildId }, { worldId, before, limit }) => {
      const where = { guildId, worldId, battleId: { lt: before } };
      const rows = await database.worldReport.findMany({ where, orderBy: { battleId: 'desc' }, take: limit + 1 });
      const [page, next] = paged(rows, limit, ({ battleId }) => battleId);
      return { reports: page.map(({ document }) => document as ReportView), next };
    }),
  ];
}
