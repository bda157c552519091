import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { copyPack, STARTER_PACK } from '#content';
import { openSockets, type Socket, spread } from '../servers/clients.js';
import { temporaryFolder } from '../servers/deployments.js';

/** The starter pack with other settings for the world, in which new guilds may give and plunder. Gives its folder. */
export async function packWith(world: object): Promise<string> {
  const folder = join(temporaryFolder(), 'pack');
  await copyPack(STARTER_PACK, folder);
  const file = join(folder, 'pack.yaml');
  const settings = parse(readFileSync(file, 'utf8')) as { world: object };
  writeFileSync(file, stringify({ ...settings, fairPlay: { enabled: false }, world: { ...settings.world, ...world } }));
  return folder;
}

export const watch = (socket: Socket, worldId: string, { x, y }: { x: number; y: number }) => {
  const viewport = { x: Math.max(0, x - 24), y: Math.max(0, y - 16), width: 48, height: 32 };
  return socket.request('worlds.watch', JSON.stringify({ worldId, viewport }));
};

/** Sockets that each watch 48 × 32 tiles. `traffic` counts what they get. */
export async function openWatchers(
  origin: string,
  tokens: string[],
  worldId: string,
  at: (n: number) => { x: number; y: number },
) {
  const sockets = await openSockets(origin, tokens);
  const traffic = { frames: 0, bytes: 0 };
  await spread(sockets.length, (n) => {
    sockets[n]!.onBinary = ({ length }) => void (traffic.frames++, (traffic.bytes += length));
    return watch(sockets[n]!, worldId, at(n));
  });
  return { sockets, traffic };
}
