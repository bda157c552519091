// What the clock, the world's other actors, guilds and battle workers tell logic.
import { type Command, type Context, settleBattle } from '#actors';
import { DISARM_MARCH, LOOT, MUSTER, type Raid, REFRESH_MEMBER, SETTLE_BATTLE, type Settlement } from '#platform';
import { admin } from '#protocol/admin';
import * as rules from '#worldmap';
import type { Roll } from '../league.js';
import type { Route } from '../pathfind/pathfind.js';
import { ENROL, TAKE_ROUTES, TICK } from '../realm.js';
import type { Release } from '../release.js';
import type { Effects } from './effects.js';
import type { Logic, LogicState } from './logic.js';

/** Bounds one tick, and so one commit, while the world catches up. */
const TIMERS_PER_TICK = 20_000;

const internal =
  <Input>(
    rule: (logic: Logic, input: Input, context: Context, effects: Effects) => unknown,
  ): Command<LogicState, Input> =>
  ({ logic, revision }, input, context) =>
    logic.decide(revision, (effects) => rule(logic, input, context, effects) ?? {});

/** A march that a release has left unable to fight goes back. */
export function retireMarches(world: rules.World, release: Release): void {
  for (const row of world.table.rows.values()) {
    if (row.kind !== 'march' || release.freeze([row.team, row.team])) continue;
    rules.dismiss(world, row, {
      baseId: undefined,
      ...(row.fightId === undefined && { health: row.health.map(() => 0) }),
    });
  }
}

export const internalCommands = (live: () => Release) => ({
  [TICK]: internal(({ world, seed }, _, { now }) => {
    if (world.environment !== live()) {
      retireMarches(world, (world.environment = live()));
      rules.followRelease(world);
    }
    if (world.lastId === 0) rules.furnish(world, seed);
    rules.advance(world, now, TIMERS_PER_TICK);
    const { routing, fights } = world.table;
    return { now: world.now, behind: world.now < now && routing.size + fights.size === 0 };
  }),

  [TAKE_ROUTES]: internal(({ world }, routes: Route[]) => {
    for (const { marchId, request, path } of routes) rules.takeRoute(world, marchId, request, path);
  }),

  [ENROL]: internal(({ world }, { members, endedAllianceIds }: Roll) => {
    for (const member of members) if (world.table.homes.has(member.guildId)) rules.enrol(world, member);
    for (const allianceId of endedAllianceIds) rules.dissolve(world, allianceId);
  }),

  [SETTLE_BATTLE]: internal(({ world }, settlement: Settlement, _, { writes }) => {
    const outcome = settlement.status === 'done' ? settlement : { winner: 'void' as const, health: [] };
    if (rules.settleFight(world, settlement.id, outcome)) writes.push(settleBattle(settlement));
  }),

  [MUSTER]: internal(({ world }, troops: rules.Troops, { from }) => {
    const guildId = from!.id;
    if (world.table.homes.has(guildId)) rules.muster(world, guildId, troops);
    else world.emit({ type: 'release', guildId, ticket: troops.ticket });
  }),

  [DISARM_MARCH]: internal(({ world }, { ticket }: { ticket: string }, { from }) => {
    const march = rules.marchesOf(world, from!.id).find((other) => other.ticket === ticket);
    if (march) rules.disarm(world, march);
  }),

  [LOOT]: internal(({ world }, { guildId, marchId }: Raid, { delivery, from }) =>
    rules.takeLoot(world, guildId, marchId, delivery!.takeGoods(), from!.id),
  ),

  [admin.recallMarch.name]: internal(({ world }, { marchId }: { marchId: number }) => {
    const march = world.find(marchId, 'march');
    if (march) rules.dismiss(world, march, { baseId: undefined });
  }),

  [REFRESH_MEMBER]: internal(({ realm }, _, { from }, { hooks }) => {
    hooks.push(() => realm.league.refresh(from!.id));
  }),
});
