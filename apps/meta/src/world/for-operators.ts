import { randomUUID } from 'node:crypto';
import type { Piscina } from 'piscina';
import { type Router, writer } from '#actors';
import { FIND_MARCH, WORLD, worldCheck } from '#platform';
import { api, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import type { DrawnMap, MapSource } from '#worldmap/files';
import { answer, type Handler, informed, read } from '../ops/desk.js';
import { listWorlds } from './relays.js';

const insertWorld = writer({
  columns: { id: 'uuid', name: 'text', width: 'int', height: 'int', seed: 'text', clock: 'bigint', map: 'text' },
  sql: (source) => `
    INSERT INTO worlds (id, name, width, height, seed, clock, map)
    SELECT id, name, width, height, seed, clock, decode(map, 'base64') FROM ${source}`,
});

export function worldsForOperators(
  database: Database,
  router: Router,
  drawer: Piscina<MapSource, DrawnMap | string>,
): Handler[] {
  const requireWorld = worldCheck(database);
  const ask = (op: string) => async (input: { worldId: string }) => {
    await requireWorld(input.worldId);
    return router.call({ kind: WORLD, id: input.worldId, op, input }, true);
  };

  return [
    read(admin.listWorlds, async () => ({ worlds: await listWorlds(database) })),
    answer(admin.getWorld.name, ask(admin.getWorld.name)),
    answer(admin.followWorld.name, ask(admin.followWorld.name)),
    answer(admin.getWorldMap.name, ask(api.getMap.name)),
    answer(admin.viewWorldObjects.name, ask(api.viewWorld.name)),

    informed(
      admin.addWorld,
      ({ file, linkedFiles, blockingProperty, side, seed }) =>
        drawer.run({ file, linkedFiles, blockingProperty, side, seed }),
      ({ name, seed }, { now }, drawn) => {
        if (typeof drawn === 'string') throw new Problem('invalid_input', `file: ${drawn}`);
        const reply = { id: randomUUID(), name, width: drawn.width, height: drawn.height };
        const map = Buffer.from(drawn.map).toString('base64');
        return {
          reply: { ...reply, warnings: drawn.warnings ?? [] },
          writes: [insertWorld({ ...reply, seed, clock: now, map })],
          target: reply.id,
          details: { name },
        };
      },
    ),

    informed(admin.recallMarch, ask(FIND_MARCH), ({ worldId, marchId }, _, guildId) => ({
      reply: {},
      messages: [{ to: { kind: WORLD, id: worldId }, op: admin.recallMarch.name, input: { marchId } }],
      target: guildId as string,
      details: { worldId, marchId },
    })),
  ];
}
