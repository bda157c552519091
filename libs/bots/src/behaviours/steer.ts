import { ok } from 'node:assert';
import { type Input, isProblem, type Output } from '#client';
import type { Behaviour, Bot } from '../bot.js';

const MAX_COMMANDS = 12;

type Command = Input<'live.command'>['command'];

function commandOf({ dice }: Bot, action: Output<'live.actions'>['actions'][number]): Command {
  const { type, unit, abilityId, targets, cells } = action;
  const [target, cell] = [dice.pick(targets), dice.pick(cells)];
  return {
    type,
    unit,
    abilityId,
    ...(target === undefined ? cell && { x: cell.x, y: cell.y } : { target }),
  } as Command;
}

/** Each command names the turn that it was chosen in, so one that arrives twice is played once. */
async function play(bot: Bot, id: string): Promise<void> {
  for (let left = bot.dice.below(MAX_COMMANDS), acknowledged = 0; ; left--) {
    const { turn, actions } = await bot.call('live.actions', { id });
    ok(turn >= acknowledged, `Live battle ${id} went back from turn ${acknowledged} to ${turn}.`);
    const action = left > 0 ? bot.dice.pick(actions.filter(({ type }) => type !== 'surrender')) : undefined;
    const command = action ? commandOf(bot, action) : ({ type: 'surrender' } as const);
    try {
      const update = await bot.call('live.command', { id, command, turn: action && turn });
      bot.journal?.liveCommands.set(id, (bot.journal.liveCommands.get(id) ?? 0) + 1);
      if (update.winner) return;
      acknowledged = update.turn;
    } catch (error) {
      // The clock runs on while it thinks.
      if (!isProblem(error, 'illegal_command')) throw error;
      if ((await bot.call('live.state', { id })).winner) return;
    }
  }
}

/** Gives a few orders in a live battle against the AI, in turns or in real time, and then gives up. */
export const steer: Behaviour = {
  name: 'steer',
  weight: 3,
  async run(bot) {
    const encounter = bot.dice.pick(bot.sideEncounters());
    if (!encounter) return;
    await bot.fight(bot.call('battles.start', { encounterId: encounter.id, live: true }), (id) => play(bot, id));
  },
};
