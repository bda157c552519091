import type { Ask } from '#client/operator';
import { type WorldView, worldContract } from '#plugins/world/contract';
import { table } from '../table.js';

const { operations } = worldContract;

export const list = (ask: Ask) => ask(operations.listAllWorlds, {});

export const describeList = ({ worlds }: { worlds: WorldView[] }): string =>
  table([
    ['Id', 'Name', 'Size', 'Status'],
    ...worlds.map(({ id, name, width, height, status }) => [id, name, `${width} × ${height}`, status]),
  ]);

export const describe = ({ id, name, status }: WorldView): string =>
  `"${name}" (${id}) is ${status === 'removing' ? 'being removed' : status}.`;

/** A world that is being removed has given up its name, so it is passed over. */
async function idOf(ask: Ask, idOrName: string): Promise<string> {
  const worlds = (await list(ask)).worlds.filter(({ status }) => status !== 'removing');
  const world = worlds.find(({ id }) => id === idOrName.toLowerCase()) ?? worlds.find(({ name }) => name === idOrName);
  if (!world) throw new Error(`No world has the id or the name "${idOrName}". "guildhall world list" shows them.`);
  return world.id;
}

export const rename = async (ask: Ask, idOrName: string, name: string, reason: string | undefined) =>
  ask(operations.renameWorld, { worldId: await idOf(ask, idOrName), name, reason });

export const changeStatus = async (ask: Ask, verb: 'close' | 'reopen' | 'remove', idOrName: string, reason: string) =>
  ask(operations[`${verb}World`], { worldId: await idOf(ask, idOrName), reason });
