import seedrandom from 'seedrandom';
import { httpClient, signIn, spread } from '../servers/clients.js';

type Point = { x: number; y: number };

/** Settles guilds in the first world, and sends two marches from each to the homes of others. */
export async function crowd(origin: string, guilds: number) {
  const http = httpClient(origin);
  const random = seedrandom('world');
  const tokens = await signIn(http, guilds);
  const json = async <T>(...request: Parameters<typeof http>) => JSON.parse(await http(...request)) as T;
  const worldId = (await json<{ worlds: { id: string }[] }>('GET', '/v1/worlds', tokens[0])).worlds[0]!.id;
  const route = `/v1/worlds/${worldId}`;
  const { lineup } = await json<{ lineup: unknown[] }>('GET', '/v1/guild', tokens[0]);

  const homes: Point[] = [];
  await spread(guilds, async (n) => (homes[n] = await json<Point>('POST', `${route}/home`, tokens[n], '{}')));
  const startedAt = performance.now();
  await spread(guilds * 2, (n) => {
    const { x, y } = homes[Math.floor(random() * guilds)]!;
    const body = { order: 'move', x, y, lineup: lineup.slice((n % 2) * 2, (n % 2) * 2 + 2) };
    return http('POST', `${route}/marches`, tokens[n >> 1], JSON.stringify(body));
  });
  console.log(`${Math.round((guilds * 2000) / (performance.now() - startedAt))} marches sent a second`);
  return { tokens, worldId, route, homes };
}
