// A guild's side of getting, moving and losing a home.
import { randomUUID } from 'node:crypto';
import type { InputOf } from '#contract';
import { Problem, withOptions } from '#server';
import { worldContract } from './contract/index.js';
import { type Flow, type Messages, toWorld } from './state.js';

const { operations, messages } = worldContract;
const MOVE = 'world.move';
/** A request that was cut off never reads its answer, so these are bounded. */
const KEPT_ANSWERS = 10;

/**
 * The cost travels to the world and back, so it can be spent on nothing else meanwhile, and is paid only if the home has
 * moved. The messages do all of that by themselves: this only waits for them.
 */
export async function moveHome(guild: Flow, input: InputOf<typeof operations.moveHome>) {
  const { worldId } = input;
  const move = await guild.call(messages.beginMove, guild.id, input, { asRequest: true });
  await guild.call(toWorld(operations.getHome), worldId, { worldId }, { afterMessages: true });
  const { home, refusal } = await guild.call(messages.findMove, guild.id, move, { afterMessages: true });
  if (home) return home;
  const { code, detail, until } = refusal!;
  throw new Problem(code as Problem['code'], detail, undefined, { until });
}

export const homeMessages = {
  enter(guild, { worldId }) {
    const { worldIds, homelessIn } = guild.state;
    if (!worldIds.includes(worldId))
      guild.set({ worldIds: [...worldIds, worldId], homelessIn: [...homelessIn, worldId] });
  },

  confirmHome(guild, { worldId }) {
    const { homelessIn } = guild.state;
    if (!homelessIn.includes(worldId)) return;
    guild.set({ homelessIn: homelessIn.filter((id) => id !== worldId) });
    guild.emit('world.joined', { worldId });
  },

  homeRemoved(guild) {
    const worldId = guild.senderId;
    guild.set({ homelessIn: [...new Set([...guild.state.homelessIn, worldId])] });
    guild.emit('home.removed', { worldId });
  },

  beginMove(guild, { worldId, x, y }) {
    if (!guild.state.worldIds.includes(worldId)) throw new Problem('not_found', 'The guild has not joined this world.');
    const ticket = randomUUID();
    const goods = guild.content.settings.world.moveCost;
    guild.send(messages.move, worldId, { ticket, x, y }, { goods, reason: `${MOVE}Deposit` });
    return { ticket };
  },

  moved: withOptions({ neverRefuses: true, evenIfDeleted: true }, (guild, outcome) => {
    const cost = guild.receive(`${MOVE}Deposit`);
    if (guild.isDeleted) return;
    guild.set({ moves: [...guild.state.moves, outcome].slice(-KEPT_ANSWERS) });
    if (!outcome.home) return;
    guild.pay(cost, MOVE, guild.senderId);
    guild.emit('home.moved', { worldId: guild.senderId, x: outcome.home.x, y: outcome.home.y });
  }),

  findMove(guild, { ticket }) {
    const outcome = guild.state.moves.find((move) => move.ticket === ticket);
    if (!outcome) throw new Problem('unavailable', 'The world has not yet answered.');
    guild.set({ moves: guild.state.moves.filter((move) => move !== outcome) });
    return outcome;
  },
} satisfies Partial<Messages>;
