import { definePlugin } from 'guildhall/server';
import { tally, wellContract } from './contract.js';

const ECHO_MS = 60_000;

export const well = definePlugin(wellContract, {
  state: tally,
  operations: {
    look: (guild) => guild.state,
    toss(guild, { wellId, coins }) {
      const { coinsPerGem } = guild.content.get('wells', wellId);
      if (coins < coinsPerGem)
        throw wellContract.problem('too_little', `This well hears ${coinsPerGem} coins or more.`);
      guild.pay({ gold: coins }, 'well.toss');
      guild.set({ tossed: guild.state.tossed + coins });
      guild.schedule('echo', { gems: Math.floor(coins / coinsPerGem) }, guild.now + ECHO_MS);
      return guild.state;
    },
  },
  timers: {
    echo(guild, { gems }: { gems: number }) {
      guild.grant({ gems }, 'well.echo');
      guild.push('well.echoed', { gems });
    },
  },
  listeners: {
    'battle.settled'(guild, { won }) {
      if (won) guild.set({ wins: guild.state.wins + 1 });
    },
  },
});
