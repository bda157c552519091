// What players may do to the map.
import type { RaidRights, Standing } from '#plugins/world/contract';
import { type InputOf, type Operation, type OutputOf, Problem, type ProblemCode } from '#protocol';
import * as rules from '#worldmap';
import { type March, Refusal, tileAt, type World } from '#worldmap';
import { command, type Handler, operations } from '../handlers.js';
import { marchView, siteView, warView } from '../views.js';

/** An order is not taken while the world's clock is further behind than this, since it would take effect in the past. */
const MAX_LAG_MS = 3000;
const MUSTER_DELAY_MS = 10_000;

const CODES: Partial<Record<Refusal['code'], ProblemCode>> = { not_permitted: 'forbidden', limit_reached: 'no_room' };

const toProblem = ({ code, message, until }: Refusal) =>
  new Problem(
    CODES[code] ?? (code as ProblemCode),
    message,
    undefined,
    until ? { until: new Date(until).toISOString() } : undefined,
  );

/** If the rules refuse, rolls the world back and gives the refusal as the reply. */
export function attempt<Reply>(world: World, act: () => Reply): Reply | Problem {
  const mark = world.mark();
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    world.rewind(mark);
    return toProblem(error);
  }
}

/** A player's command. It is refused while the world lags or is closed, and first brings the guild's standing up to date. */
const playerCommand = <O extends Operation, Extra = unknown>(
  operation: O,
  rule: (world: World, guildId: string, input: InputOf<O> & Extra & { standing: Standing }) => OutputOf<O> | Problem,
): Handler =>
  command(operation, ({ world, seed, guildId, context }, given) => {
    const input = given as Parameters<typeof rule>[2];
    if (!world.table.closure && context.now - world.now > MAX_LAG_MS)
      throw new Problem('unavailable', 'The world is catching up.');
    // A command may come before a new world's first tick.
    if (world.lastId === 0) rules.populate(world, seed);
    return attempt(world, () => {
      // A new march that a closed world refuses must first be disbanded, so its own rule does the refusing.
      if (operation.name !== operations.sendMarch.name) rules.requireOpen(world);
      if (input.standing && world.table.homes.has(guildId)) rules.updateMember(world, { guildId, ...input.standing });
      rules.noteReturn(world, guildId);
      return rule(world, guildId, input);
    });
  });

function placeOf({ x, y }: { x?: number; y?: number }): rules.Tile | undefined {
  if ((x === undefined) !== (y === undefined)) throw new Refusal('invalid_order', 'Give both x and y.');
  return x === undefined || y === undefined ? undefined : tileAt(x, y);
}

/** Refuses the fields that mean nothing to an order, so that nobody believes that they were followed. */
function requireFitting({ order: type, x, range, role }: Omit<InputOf<typeof operations.orderMarch>, 'marchId'>): void {
  const unfit = {
    'x and y': x !== undefined && ['stay', 'recall', 'retreat', 'transport'].includes(type),
    range: !!range && type !== 'garrison',
    role: role !== undefined && type !== 'rally',
  };
  const field = Object.entries(unfit).find(([, isUnfit]) => isUnfit)?.[0];
  if (field) throw new Refusal('invalid_order', `The order "${type}" takes no ${field}.`);
}

interface Rights {
  readonly rights: RaidRights;
}

function order(
  world: World,
  guildId: string,
  marchId: number,
  input: Omit<InputOf<typeof operations.orderMarch>, 'marchId'> & Rights,
) {
  const {
    order: type,
    range,
    role,
    rights: { isNewcomer, refusal },
  } = input;
  rules.requireOpen(world);
  const tile = placeOf(input);
  requireFitting(input);
  const isRaid = (type === 'plunder' || type === 'siege') && tile !== undefined && world.siteAt(tile)?.kind === 'home';
  if (isRaid && refusal)
    return new Problem(refusal.code as ProblemCode, refusal.detail, undefined, { until: refusal.until });
  return marchView(rules.giveOrder(world, guildId, marchId, { type, tile, range, role, isNewcomer }), world.now);
}

function firstOrder(world: World, march: March, input: InputOf<typeof operations.sendMarch> & Rights) {
  if (march.order) return marchView(march, world.now);
  const reply = attempt(world, () => order(world, march.guildId, march.id, input));
  if (reply instanceof Problem) rules.disband(world, march);
  return reply;
}

export const playerCommands: Handler[] = [
  playerCommand<typeof operations.joinWorld, { absentIds?: string[] }>(operations.joinWorld, (world, guildId, input) =>
    siteView(rules.join(world, { guildId, ...input.standing }, placeOf(input), input.absentIds)),
  ),

  playerCommand<typeof operations.sendMarch, { ticket: string; lentAt: number } & Rights>(
    operations.sendMarch,
    (world, guildId, input) => {
      const march = rules.marchesOf(world, guildId).find(({ ticket }) => ticket === input.ticket);
      if (march) return firstOrder(world, march, input);
      rules.requireOpen(world);
      if (!world.table.homes.has(guildId)) return new Problem('not_found', 'The guild has not joined this world.');
      if (world.now - input.lentAt < MUSTER_DELAY_MS)
        throw new Problem('unavailable', 'The vessels have not yet reached the world.');
      return new Problem(
        'not_found',
        'The march waited too long for its order, and its vessels go back. Send a new one.',
      );
    },
  ),

  playerCommand<typeof operations.orderMarch, Rights>(operations.orderMarch, (world, guildId, input) =>
    order(world, guildId, input.marchId, input),
  ),
  playerCommand(operations.raiseBuilding, (world, guildId, { kind, x, y }) =>
    siteView(rules.build(world, guildId, kind, tileAt(x, y))),
  ),
  playerCommand(operations.buildCamp, (world, guildId, { campId }) =>
    siteView(rules.buildCamp(world, guildId, campId)),
  ),
  playerCommand(operations.declareWar, (world, guildId, { cityId, startAt }) =>
    warView(rules.declareWar(world, guildId, cityId, startAt), []),
  ),

  playerCommand(operations.abandonBuilding, (world, guildId, { buildingId }) => {
    rules.abandon(world, guildId, buildingId);
    return {};
  }),

  playerCommand(operations.setFriends, (world, guildId, { allianceIds }) => {
    rules.setFriends(world, guildId, [...new Set(allianceIds)]);
    return {};
  }),
];
