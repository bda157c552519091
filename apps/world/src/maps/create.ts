import { randomUUID } from 'node:crypto';
import { Piscina } from 'piscina';
import type { Database } from '#store';
import draw, { type MapSource } from './draw.js';

/** Fixed, so that processes which start together make one first world between them. */
const FIRST_WORLD = '00000000-0000-4000-8000-000000000001';

export interface NewWorld extends MapSource {
  readonly name: string;
}

/** Draws a map on a thread of its own, since a large one would hold up every tick. */
export async function drawApart(source: MapSource): Promise<ReturnType<typeof draw>> {
  const thread = new Piscina({ filename: new URL('./draw.js', import.meta.url).href, maxThreads: 1 });
  return thread.run(source).finally(() => thread.destroy());
}

/** The process that comes to own the world furnishes it. */
export async function addWorld(database: Database, { name, ...source }: NewWorld) {
  const data = { id: randomUUID(), name, seed: source.seed, clock: Date.now(), ...(await drawApart(source)) };
  return database.world.create({ data, select: { id: true, name: true, width: true, height: true } });
}

export async function addFirstWorld(database: Database, side: number): Promise<void> {
  const seed = 'first';
  const data = { id: FIRST_WORLD, name: 'The first world', seed, clock: Date.now(), ...draw({ seed, side }) };
  await database.world.createMany({ data, skipDuplicates: true });
}
