import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { worldContract } from '#plugins/contracts';
import { drawMap, type MapSource } from '#worldmap/files';
import { about } from '../files.js';
import { withDatabase } from '../serving/storage.js';

export interface WorldOptions {
  data: string;
  map?: string;
  blockingProperty?: string;
  side: number;
  seed: string;
}

function readUtf8(file: string): string {
  const bytes = readFileSync(file);
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  throw new Error('This is not UTF-8 text. Save it with the encoding UTF-8.');
}

function drawFile(file: string, source: MapSource) {
  const open = (path: string) => {
    const linked = resolve(dirname(file), path);
    return statSync(linked, { throwIfNoEntry: false })?.isFile() ? about(path, () => readUtf8(linked)) : undefined;
  };
  return about(file, () => drawMap({ ...source, file: readUtf8(file) }, open));
}

/** The process that comes to own the world furnishes it. */
export async function addWorld(name: string, { data, map, blockingProperty, side, seed }: WorldOptions) {
  const { error } = worldContract.operations.addWorld.input.shape.name.safeParse(name);
  if (error) throw new Error(`The name will not do: ${error.issues[0]?.message}.`);
  const source = { side, seed, blockingProperty };
  const { warnings = [], ...drawn } = map === undefined ? drawMap(source) : drawFile(map, source);
  const added = await withDatabase(data, (database) =>
    database.world.create({
      data: { id: randomUUID(), name, seed, clock: Date.now(), ...drawn },
      select: { id: true, name: true, width: true, height: true },
    }),
  );
  return { ...added, warnings };
}
