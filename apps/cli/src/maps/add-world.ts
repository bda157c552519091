import { randomUUID } from 'node:crypto';
import { admin } from '#protocol/admin';
import { drawMap } from '#worldmap/files';
import { readWith } from '../files.js';
import { withDatabase } from '../serving/storage.js';

export interface WorldOptions {
  data: string;
  map?: string;
  side: number;
  seed: string;
}

/** The process that comes to own the world furnishes it. */
export function addWorld(name: string, { data, map, side, seed }: WorldOptions) {
  const { error } = admin.addWorld.input.shape.name.safeParse(name);
  if (error) throw new Error(`The name will not do: ${error.issues[0]?.message}.`);
  const drawn = map === undefined ? drawMap({ side, seed }) : readWith(map, (file) => drawMap({ side, seed, file }));
  return withDatabase(
    data,
    (database) =>
      database.world.create({
        data: { id: randomUUID(), name, seed, clock: Date.now(), ...drawn },
        select: { id: true, name: true, width: true, height: true },
      }),
    { create: true },
  );
}
