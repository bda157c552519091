// Memory for each signed-in idle socket, summed over the Node processes, after a full garbage collection.
import { httpClient, openSockets, PLAYERS, signIn, spread } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { bothForms, serve, serverSuite } from '../servers/deployments.js';
import type { Server } from '../servers/process.js';

async function memoryOf(servers: Server[]) {
  const all = await Promise.all(servers.map((server) => server.memory()));
  return {
    resident: all.reduce((sum, { rss }) => sum + rss, 0),
    live: all.reduce((sum, { heapUsed, external }) => sum + heapUsed + external, 0),
  };
}

/** Resident memory can hide growth in pages that were freed before; live objects cannot. */
async function growth<T>(servers: Server[], grow: () => Promise<T>) {
  const before = await memoryOf(servers);
  const made = await grow();
  const after = await memoryOf(servers);
  const each = (kind: 'resident' | 'live') => Number(((after[kind] - before[kind]) / PLAYERS / 1024).toFixed(1));
  return { made, row: { 'resident KiB': each('resident'), 'live KiB': each('live') } };
}

await serverSuite(async () => {
  const bare = await serve(new URL('../servers/bare-sockets.js', import.meta.url));
  await bare.ready();
  const noTokens = Array<string>(PLAYERS).fill('');
  const rows = { 'bare ws, a socket': (await growth([bare], () => openSockets(bare.origin, noTokens))).row };

  for (const { name, origin, servers } of await bothForms()) {
    const guilds = await growth(servers, () => signIn(httpClient(origin)));
    const sockets = await growth(servers, () => openSockets(origin, guilds.made));
    await spread(PLAYERS, async (player) => sockets.made[player]?.request('saves.list', '{}'));
    Object.assign(rows, { [`${name}, a socket`]: sockets.row, [`${name}, its guild`]: guilds.row });
  }
  report(`Memory for each of ${PLAYERS} players`, rows);
});
