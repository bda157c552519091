import seedrandom from 'seedrandom';
import { httpClient, signIn, spread } from '../servers/clients.js';

type Point = { x: number; y: number };

/** The places in the lineup of a guild's first, second and third march. */
const PARTS = [[0, 1], [2], [3]];

/** Settles guilds in the first world, and sends marches to the homes of others: two each, and some for those that end. */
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
  const marches = Math.round(guilds * 2.3);
  await spread(marches, (n) => {
    const { x, y } = homes[Math.floor(random() * guilds)]!;
    const body = { order: 'move', x, y, lineup: PARTS[Math.floor(n / guilds)]!.map((place) => lineup[place]) };
    return http('POST', `${route}/marches`, tokens[n % guilds], JSON.stringify(body));
  });
  console.log(`${Math.round((marches * 1000) / (performance.now() - startedAt))} marches sent a second`);
  return { tokens, worldId, route, homes };
}
