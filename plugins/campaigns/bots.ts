import type { Bot, BotBehaviour } from '#server';
import type { campaignsContract } from './contract.js';

type Behaviour = BotBehaviour<Bot<typeof campaignsContract>>;

/** Mostly tries the next encounter, and otherwise goes back to one that it has won. */
const campaign: Behaviour = {
  name: 'campaign',
  weight: 8,
  async run(bot) {
    const { campaigns } = await bot.call('guild.campaigns');
    const wanted = bot.dice.chance(0.7) ? 'open' : 'cleared';
    const step = bot.dice.pick(
      campaigns.flatMap(({ encounters }) => encounters).filter(({ status }) => status === wanted),
    );
    const encounter = bot.catalogue.kinds.encounters.find(({ id }) => id === step?.id);
    if (encounter && bot.affords(encounter.cost))
      await bot.fight(bot.call('battles.start', { encounterId: encounter.id }));
  },
};

export default [campaign];
