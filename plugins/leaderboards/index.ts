import { Module } from '@nestjs/common';
import { definePlugin, mailEarned, withLookup, withOptions } from '#server';
import { countersContract } from '../counters/contract.js';
import { mailContract } from '../mail/contract/index.js';
import { closePeriods } from './closing.js';
import { leaderboardsContract } from './contract/index.js';
import { forOperators, withdraw } from './operators.js';
import { OpenPeriods } from './periods.js';
import { get, list, periods } from './reading.js';
import { type Guild, score } from './scoring.js';
import { stored } from './stored.js';

const CHORE_MS = 1000;

@Module({ providers: [OpenPeriods] })
class LeaderboardsModule {}

const rerank = (guild: Guild) => guild.rerankEverywhere(guild.id);

export const leaderboards = definePlugin(leaderboardsContract, {
  ...stored,
  module: LeaderboardsModule,
  uses: [countersContract],
  operations: { list, get, periods, ...forOperators },
  listeners: { 'counter.changed': score, 'guild.banned': rerank, 'guild.unbanned': rerank },
  messages: {
    prize: withOptions({ neverRefuses: true, evenIfDeleted: true }, (guild, { result, boardName, reward }) => {
      if (guild.isDeleted) return;
      const body = `Your ${result.allianceId ? 'alliance' : 'guild'} finished at rank ${result.rank}.`;
      const notice = {
        subject: boardName,
        body,
        details: result,
        reason: 'leaderboards.prize',
        reference: result.boardId,
      };
      mailEarned(guild, mailContract.messages.send, notice, [reward]);
      guild.emit('leaderboards.rewarded', result);
    }),
    withdraw: withOptions(
      { evenIfDeleted: true },
      withLookup(() => undefined, withdraw),
    ),
  },
  chores: { closePeriods: { everyMs: CHORE_MS, run: closePeriods } },
  bots: () => import('./bots.js'),
});
