import { definePlugin } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { arenaContract } from '../arena/contract.js';
import { friendsContract } from '../friends/contract/index.js';
import { worldContract } from '../world/contract/index.js';
import { inboxContract } from './contract.js';
import { add, list, markRead, state } from './entries.js';

/** It hears the standard plugins' events, which costs no message. Any other plugin sends it `add`. */
export const inbox = definePlugin(inboxContract, {
  state,
  uses: [arenaContract, alliancesContract, friendsContract, worldContract],
  operations: { list, markRead },
  messages: { add },
  listeners: {
    'guild.nameForced': (guild, details) => add(guild, { kind: 'guild.nameForced', details }),

    'arena.defended': (guild, { attackerId: guildId, battleId, ...details }) =>
      add(guild, { kind: 'arena.defended', guildId, battleId, details }),

    'alliance.changed'(guild, { status, allianceId, byGuildId: guildId }) {
      if (guildId === undefined && status !== 'kicked') return;
      add(guild, { kind: `alliance.${status === 'member' ? 'admitted' : status}`, guildId, details: { allianceId } });
    },

    'friends.notified'(guild, { guildId, status }) {
      if (status === 'removed') return;
      add(guild, { kind: status === 'requested' ? 'friends.requested' : 'friends.accepted', guildId });
    },
    'friends.defended': (guild, { guildId, battleId, ...details }) =>
      add(guild, { kind: 'friends.defended', guildId, battleId, details }),

    'home.plundered': (guild, { guildId, battleId, ...details }) =>
      add(guild, { kind: 'home.plundered', guildId, battleId, details }),
    'home.removed': (guild, details) => add(guild, { kind: 'home.removed', details }),
    'march.attacked': (guild, { guildId, battleId, ...details }) =>
      add(guild, { kind: 'march.attacked', guildId, battleId, details }),
    'plunder.forfeited': (guild, details) => add(guild, { kind: 'plunder.forfeited', details }),
  },
  bots: () => import('./bots.js'),
});
