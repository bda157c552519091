// What the clock, the world's other actors, guilds and battle workers tell logic.
import { SETTLE_BATTLE, settleBattle, type Settlement } from '#battles';
import type { WorldStatus } from '#plugins/world/contract';
import { Problem } from '#protocol';
import * as rules from '#worldmap';
import { type Handler, message, messages, type WorldDraft } from '../handlers.js';
import type { MembershipChanges } from '../alliance.js';
import type { Route } from '../pathfind/pathfind.js';
import { SYNC_MEMBERS, TAKE_ROUTES, TICK } from '../world-actors.js';
import type { Release } from '../release.js';
import { siteView } from '../views.js';
import { attempt } from './commands.js';

/** Bounds one tick, and so one commit, while the world catches up. */
const TIMERS_PER_TICK = 20_000;

/** The same for the marches and other rows that a closed world gives up. */
const REMOVALS_PER_TICK = 1000;

/** A world that is further behind than this is catching up. */
const CATCHING_UP_MS = 2000;

/** A march that a release has left unable to fight goes back. */
function retireMarches(world: rules.World, release: Release): void {
  for (const row of world.table.rows.values()) {
    if (row.kind !== 'march' || release.freeze([row.team, row.team])) continue;
    rules.dismiss(world, row, {
      baseId: undefined,
      ...(row.fightId === undefined && { health: row.health.map(() => 0) }),
    });
  }
}

function tick({ world, seed, context: { now } }: WorldDraft, live: Release) {
  if (world.table.closure && rules.windDown(world, REMOVALS_PER_TICK)) return { now: world.now, behind: true };
  if (world.table.closure?.isRemoved) return { now, behind: false };
  if (world.environment !== live) {
    retireMarches(world, (world.environment = live));
    if (world.lastId > 0) rules.followRelease(world, seed);
  }
  if (world.lastId === 0) rules.populate(world, seed);
  rules.advance(world, now, TIMERS_PER_TICK);
  return { now: world.now, behind: world.now < now && !isWaiting(world) };
}

const isWaiting = ({ table: { routing, fights } }: rules.World) => routing.size + fights.size > 0;

/** A world that is catching up goes on as soon as its last fight or route is in, and does not wait for the next tick. */
function hurry(draft: WorldDraft, live: Release): void {
  if (draft.context.now - draft.world.now > CATCHING_UP_MS && !isWaiting(draft.world)) tick(draft, live);
}

export const messageHandlers = (live: () => Release): Handler[] => [
  message(TICK, (draft) => tick(draft, live())),

  message(TAKE_ROUTES, (draft, routes: Route[]) => {
    for (const { marchId, request, path } of routes) rules.takeRoute(draft.world, marchId, request, path);
    hurry(draft, live());
  }),

  message(SYNC_MEMBERS, ({ world }, { members, endedAllianceIds }: MembershipChanges) => {
    for (const member of members) if (world.table.homes.has(member.guildId)) rules.updateMember(world, member);
    for (const allianceId of endedAllianceIds) rules.dissolve(world, allianceId);
  }),

  message(SETTLE_BATTLE, (draft, settlement: Settlement) => {
    const outcome = settlement.status === 'done' ? settlement : { winner: 'void' as const, health: [] };
    if (rules.settleFight(draft.world, settlement.id, outcome)) draft.effects.writes.push(settleBattle(settlement));
    hurry(draft, live());
  }),

  message(messages.muster.name, ({ world, guildId }, troops: rules.Troops) => {
    if (world.table.homes.has(guildId) && !world.table.closure) rules.muster(world, guildId, troops);
    else world.emit({ type: 'release', guildId, ticket: troops.ticket });
  }),

  message(messages.disarmMarch.name, ({ world, guildId }, { ticket }: { ticket: string }) => {
    const march = rules.marchesOf(world, guildId).find((other) => other.ticket === ticket);
    if (march) rules.disarm(world, march);
  }),

  message(messages.loot.name, ({ world, guildId: victimId, context }, raid: { guildId: string; marchId: number }) =>
    rules.takeLoot(world, raid.guildId, raid.marchId, context.delivery!.takeGoods(), victimId),
  ),

  message(
    messages.move.name,
    ({ world, guildId, context, effects }, move: { ticket: string; x: number; y: number }) => {
      rules.noteReturn(world, guildId);
      const reply = attempt(world, () => {
        rules.requireOpen(world);
        return siteView(rules.moveHome(world, guildId, rules.tileAt(move.x, move.y)));
      });
      const outcome = reply instanceof Problem ? { refusal: reply.toJSON() } : { home: reply };
      effects.tell(
        guildId,
        messages.moved,
        { ticket: move.ticket, ...outcome },
        { goods: context.delivery!.takeGoods() },
      );
    },
  ),

  message(messages.absences.name, ({ world, context }, absences: { guildId: string; dueAt: number | null }[]) => {
    for (const { guildId, dueAt } of absences) {
      if (dueAt === null) rules.noteReturn(world, guildId);
      else rules.noteAbsence(world, guildId, dueAt, context.now);
    }
  }),

  message(messages.recall.name, ({ world }, { marchId }: { marchId: number }) => {
    const march = world.find(marchId, 'march');
    if (march) rules.dismiss(world, march, { baseId: undefined });
  }),

  message(messages.setStatus.name, ({ world, seed }, { status }: { status: WorldStatus }) => {
    // A world counts as populated once it has had a row.
    if (world.lastId === 0) rules.populate(world, seed);
    if (status === 'open') rules.reopen(world);
    else rules.close(world, status === 'removing');
  }),

  message(messages.refreshMember.name, ({ actors, guildId, effects: { hooks } }) => {
    hooks.push(() => actors.alliance.refresh(guildId));
  }),
];
