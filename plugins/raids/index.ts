import { definePlugin, idsAt, Prisma, withLookup, withOptions } from '#server';
import { raidActor } from './actor.js';
import { attack, findTarget, refund, settleAttack } from './attacks.js';
import { raidsContract } from './contract/index.js';
import { claim, closeStake, findStakedBoss, mailPrize, openStake } from './prizes.js';
import { state } from './state.js';
import { get, inspect, list } from './views.js';

// A boss names its attackers by id alone, so a deletion has nothing to erase there, and moves nobody's share.
export const raids = definePlugin(raidsContract, {
  state,
  actors: [raidActor],
  operations: {
    list,
    get,
    inspect,
    attack: withLookup(findTarget, attack),
    claim: withLookup(findStakedBoss, claim),
  },
  battles: { raid: settleAttack },
  messages: {
    struck(guild, { hit, stake }) {
      if (stake) openStake(guild, hit, stake);
      guild.emit('raids.hit', { ...hit, isLastBlow: hit.health === 0 });
    },
    missed: refund,
    prize: withOptions({ neverRefuses: true, evenIfDeleted: true }, mailPrize),
  },
  timers: { closeStake },
  holders: [
    {
      place: 'rewards of raids',
      query: () => Prisma.sql`
        SELECT asset, guilds.id AS holder
        FROM guilds, ${idsAt('document', '$.plugins.raids.state.stakes[*] ? (@.claimed == false).assets[*]', '')}`,
    },
  ],
  bots: () => import('./bots.js'),
});
