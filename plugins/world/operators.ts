import { randomUUID } from 'node:crypto';
import { claimName, type Operations, Problem, releaseName, withLookup, writer } from '#server';
import { MAP_DRAWER, worldContract, type WorldStatus } from './contract/index.js';
import { findWorld, findWorlds, writeStatus } from './directory.js';
import { passOn } from './operations.js';
import type { Contract, State } from './state.js';
import { placesIn } from './stored.js';

const { operations, messages } = worldContract;

const insertWorld = writer({
  columns: { id: 'uuid', name: 'text', width: 'int', height: 'int', seed: 'text', clock: 'bigint', map: 'text' },
  sql: (source) => `
    INSERT INTO worlds (id, name, width, height, seed, clock, map)
    SELECT id, name, width, height, seed, clock, decode(map, 'base64') FROM ${source}`,
});

const DEFAULT_SIDE = 1500;

/** The status and the message to the world are one commit, so a crash leaves either both or neither. */
const changeStatus = (
  from: WorldStatus,
  status: WorldStatus,
  refusal: string,
): Operations<Contract, State>['closeWorld'] =>
  withLookup(
    (server, { worldId }) => findWorld(server, worldId),
    (operator, { worldId }, world) => {
      if (world.status !== from) throw new Problem('invalid_order', `"${world.name}" ${refusal}`);
      operator.write(writeStatus({ worldId, status }));
      if (status === 'removing') operator.write(releaseName(worldId, 'world'));
      operator.send(messages.setStatus, worldId, { status });
      operator.audit({ target: worldId, details: { name: world.name } });
      return { ...world, status };
    },
  );

export const operatorOperations: Operations<Contract, State> = {
  listAllWorlds: async (server) => ({ worlds: await findWorlds(server) }),
  getWorld: passOn(operations.getWorld),
  followWorld: passOn(operations.followWorld),
  getWorldMap: passOn(operations.getMap),
  getWorldTerrain: passOn(operations.getTerrain),
  viewWorldObjects: passOn(operations.viewWorld),

  addWorld: withLookup(
    async (server, input) => {
      if (input.file !== undefined && input.side !== undefined)
        throw new Problem('invalid_input', 'side: A map from a file has the size that the file gives.');
      return {
        claim: await server.checkName({ kind: 'world', name: input.name }),
        ...(await server.call(messages.draw, MAP_DRAWER.id, { ...input, side: input.side ?? DEFAULT_SIDE })),
      };
    },
    (operator, { name, seed }, { claim, width, height, map, warnings }) => {
      const world = { id: randomUUID(), name, width, height };
      operator.write(insertWorld({ ...world, seed, clock: operator.now, map }), claimName(world.id, claim));
      operator.audit({ target: world.id, details: { name } });
      return { ...world, status: 'open' as const, warnings };
    },
  ),

  renameWorld: withLookup(
    async (server, { worldId, name }) => ({
      world: await findWorld(server, worldId),
      claim: await server.checkName({ kind: 'world', name, ownerId: worldId }),
    }),
    (operator, { name }, { world, claim }) => {
      operator.write(claimName(world.id, claim));
      operator.audit({ target: world.id, details: { name, formerName: world.name } });
      return { ...world, name };
    },
  ),

  closeWorld: changeStatus('open', 'closed', 'is already closed.'),
  reopenWorld: changeStatus('closed', 'open', 'is already open.'),
  removeWorld: changeStatus('closed', 'removing', 'is open. Close it first.'),

  async getPlayerWorlds(guild) {
    const joined = (await findWorlds(guild)).filter(({ id }) => guild.state.worldIds.includes(id));
    const worlds = await Promise.all(
      joined.map(async (world) => {
        const places = await placesIn(guild, world.id);
        return places ? { ...world, home: places.home, holdings: places.holdings, marches: places.marches } : [];
      }),
    );
    return { worlds: worlds.flat() };
  },

  // Parsing keeps only the fields that the reply has.
  getStrengths: ({ content }) => operations.getStrengths.output.parse(content.settings.world),

  recallMarch: withLookup(
    (server, { worldId, marchId }) => server.call(messages.findMarch, worldId, { marchId }),
    (operator, { worldId, marchId }, guildId) => {
      operator.send(messages.recall, worldId, { marchId });
      operator.audit({ target: guildId, details: { worldId, marchId } });
      return {};
    },
  ),
};
