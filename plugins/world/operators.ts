import { randomUUID } from 'node:crypto';
import { claimName, type Operations, withLookup, writer } from '#server';
import { MAP_DRAWER, worldContract } from './contract/index.js';
import { listWorlds, passOn } from './operations.js';
import type { Contract, State } from './state.js';

const { operations, messages } = worldContract;

const insertWorld = writer({
  columns: { id: 'uuid', name: 'text', width: 'int', height: 'int', seed: 'text', clock: 'bigint', map: 'text' },
  sql: (source) => `
    INSERT INTO worlds (id, name, width, height, seed, clock, map)
    SELECT id, name, width, height, seed, clock, decode(map, 'base64') FROM ${source}`,
});

export const operatorOperations: Operations<Contract, State> = {
  listAllWorlds: async (server) => ({ worlds: await listWorlds(server) }),
  getWorld: passOn(operations.getWorld),
  followWorld: passOn(operations.followWorld),
  getWorldMap: passOn(operations.getMap),
  viewWorldObjects: passOn(operations.viewWorld),

  addWorld: withLookup(
    async (server, input) => ({
      claim: await server.checkName({ kind: 'world', name: input.name }),
      ...(await server.call(messages.draw, MAP_DRAWER.id, input)),
    }),
    (operator, { name, seed }, { claim, width, height, map, warnings }) => {
      const world = { id: randomUUID(), name, width, height };
      operator.write(insertWorld({ ...world, seed, clock: operator.now, map }), claimName(world.id, claim));
      operator.audit({ target: world.id, details: { name } });
      return { ...world, warnings };
    },
  ),

  recallMarch: withLookup(
    (server, { worldId, marchId }) => server.call(messages.findMarch, worldId, { marchId }),
    (operator, { worldId, marchId }, guildId) => {
      operator.send(messages.recall, worldId, { marchId });
      operator.audit({ target: guildId, details: { worldId, marchId } });
      return {};
    },
  ),
};
