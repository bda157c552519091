// A guild's side of the world map. The maps themselves are actors of the `world` role.
import { definePlugin, withOptions } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { reportAbsences } from './absences.js';
import { MAP_DRAWER, worldContract } from './contract/index.js';
import { homeMessages } from './homes.js';
import { homes } from './homes-query.js';
import { disarmLostArtifacts, disarmVessel, marchMessages, refreshWorlds } from './marches.js';
import { playerOperations } from './operations.js';
import { operatorOperations } from './operators.js';
import { plunderMessages } from './plunder.js';
import { state } from './state.js';
import { stored } from './stored.js';

export const world = definePlugin(worldContract, {
  ...stored,
  state,
  uses: [alliancesContract],
  hosts: { world: ['world', MAP_DRAWER.kind] },
  operations: { ...playerOperations, ...operatorOperations },
  messages: { ...homeMessages, ...marchMessages, ...plunderMessages },
  chores: { reportAbsences },
  queries: { homes },
  reservations: (guild) => guild.state.marches.map((march) => ({ ...march, reason: 'away on a march' })),
  listeners: {
    'guild.renamed': refreshWorlds,
    'alliance.changed': withOptions({ evenIfDeleted: true }, refreshWorlds),
    'vessel.changed': disarmVessel,
    'goods.revoked': disarmLostArtifacts,
  },
  bots: () => import('./bots/index.js'),
});
