// What players may do to the map.
import type { Command as ActorCommand } from '#actors';
import type { Standing } from '#platform';
import { api, type InputOf, type Operation, type OutputOf, Problem, type ProblemCode } from '#protocol';
import * as rules from '#worldmap';
import { type March, Refusal, tileAt, type World } from '#worldmap';
import { marchView, siteView, warView } from '../views.js';
import type { LogicState } from './logic.js';

/** An order is not taken while the world's clock is further behind than this, since it would take effect in the past. */
const MOST_LAG_MS = 3000;
const MUSTER_DELAY_MS = 10_000;

const CODES: Partial<Record<Refusal['code'], ProblemCode>> = { not_permitted: 'forbidden', limit_reached: 'no_room' };

const toProblem = ({ code, message }: Refusal) => new Problem(CODES[code] ?? (code as ProblemCode), message);

/** Gives a refusal as the reply, with the world as it was. */
function attempt<Reply>(world: World, act: () => Reply): Reply | Problem {
  const mark = world.mark();
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    world.rewind(mark);
    return toProblem(error);
  }
}

function command<O extends Operation, Extra = unknown>(
  { name }: O,
  rule: (world: World, guildId: string, input: InputOf<O> & Extra & { standing: Standing }) => OutputOf<O> | Problem,
): [string, ActorCommand<LogicState>] {
  const run: ActorCommand<LogicState, Parameters<typeof rule>[2]> = ({ logic, revision }, input, { now, call }) =>
    logic.decide(revision, () => {
      const { world } = logic;
      const guildId = call?.by ?? '';
      if (now - world.now > MOST_LAG_MS || world.lastId === 0)
        throw new Problem('unavailable', 'The world is catching up.');
      return attempt(world, () => {
        if (input.standing && world.table.homes.has(guildId)) rules.enrol(world, { guildId, ...input.standing });
        return rule(world, guildId, input);
      });
    });
  return [name, run];
}

function placeOf({ x, y }: { x?: number; y?: number }): rules.Tile | undefined {
  if ((x === undefined) !== (y === undefined)) throw new Refusal('invalid_order', 'Give both x and y.');
  return x === undefined || y === undefined ? undefined : tileAt(x, y);
}

function order(world: World, guildId: string, marchId: number, input: Omit<InputOf<typeof api.orderMarch>, 'marchId'>) {
  const { order: type, range, role } = input;
  return marchView(rules.giveOrder(world, guildId, marchId, { type, tile: placeOf(input), range, role }), world.now);
}

function firstOrder(world: World, march: March, input: InputOf<typeof api.sendMarch>) {
  if (march.order) return marchView(march, world.now);
  const reply = attempt(world, () => order(world, march.guildId, march.id, input));
  if (reply instanceof Problem) rules.disband(world, march);
  return reply;
}

export const playerCommands = Object.fromEntries([
  command(api.joinWorld, (world, guildId, input) =>
    siteView(rules.join(world, { guildId, ...input.standing }, placeOf(input))),
  ),

  command<typeof api.sendMarch, { ticket: string; lentAt: number }>(api.sendMarch, (world, guildId, input) => {
    const march = rules.marchesOf(world, guildId).find(({ ticket }) => ticket === input.ticket);
    if (march) return firstOrder(world, march, input);
    if (!world.table.homes.has(guildId)) return new Problem('not_found', 'The guild has not joined this world.');
    if (world.now - input.lentAt < MUSTER_DELAY_MS)
      throw new Problem('unavailable', 'The vessels have not yet reached the world.');
    return new Problem(
      'not_found',
      'The march waited too long for its order, and its vessels go back. Send a new one.',
    );
  }),

  command(api.orderMarch, (world, guildId, input) => order(world, guildId, input.marchId, input)),
  command(api.raiseBuilding, (world, guildId, { kind, x, y }) =>
    siteView(rules.build(world, guildId, kind, tileAt(x, y))),
  ),
  command(api.buildCamp, (world, guildId, { campId }) => siteView(rules.buildCamp(world, guildId, campId))),
  command(api.declareWar, (world, guildId, { cityId, startAt }) =>
    warView(rules.declareWar(world, guildId, cityId, startAt), []),
  ),

  command(api.abandonBuilding, (world, guildId, { buildingId }) => {
    rules.abandon(world, guildId, buildingId);
    return {};
  }),

  command(api.setFriends, (world, guildId, { allianceIds }) => {
    rules.setFriends(world, guildId, [...new Set(allianceIds)]);
    return {};
  }),
]);
