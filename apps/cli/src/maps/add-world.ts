import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { kernelSettings, parseStoredPack } from '#content';
import { worldContract } from '#plugins/contracts';
import { checkName } from '#server';
import { type Database, liveActivation, packReader } from '#store';
import { drawMap, type MapSource } from '#worldmap/files';
import { loadProject } from '../config/load.js';
import { about } from '../files.js';
import { withDatabase } from '../serving/storage.js';

export interface WorldOptions {
  config?: string;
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

function drawFile(file: string, text: string, source: MapSource) {
  const open = (path: string) => {
    const linked = resolve(dirname(file), path);
    return statSync(linked, { throwIfNoEntry: false })?.isFile() ? about(path, () => readUtf8(linked)) : undefined;
  };
  return about(file, () => drawMap({ ...source, file: text }, open));
}

async function liveSettings(database: Database) {
  const live = await liveActivation(database);
  const read = packReader(database, (json) => parseStoredPack(json).settings);
  return live ? read(live.hash) : undefined;
}

/** The process that comes to own the world places its cities, nodes and monsters. */
export async function addWorld(given: string, { config, data, map, blockingProperty, side, seed }: WorldOptions) {
  const { error, data: name } = worldContract.operations.addWorld.input.shape.name.safeParse(given);
  if (error) throw new Error(`The name is not valid: ${error.issues[0]?.message}.`);
  const text = map === undefined ? '' : about(map, () => readUtf8(map));
  const { game } = await loadProject(config);
  if (!game.has(worldContract.name))
    throw new Error('This game has no worlds: its config leaves out the plugin "world".');
  return withDatabase(data, async (database) => {
    const settings = await liveSettings(database);
    const { names, wordFilter } = settings ?? kernelSettings.parse({});
    const claim = await checkName(database, names, game.textFilter(wordFilter), { kind: 'world', name });
    const source = { side, seed, blockingProperty, cityLevels: settings?.world.cityLevels };
    const { warnings = [], ...drawn } = map === undefined ? drawMap(source) : drawFile(map, text, source);
    if (!source.cityLevels) warnings.push('No server has started here, so no release gives the cities their levels.');
    const id = randomUUID();
    const [added] = await database.$transaction([
      database.world.create({
        data: { id, name, seed, clock: Date.now(), ...drawn },
        select: { id: true, name: true, width: true, height: true },
      }),
      database.name.create({ data: { ...claim, ownerId: id, isChecked: true } }),
    ]);
    return { ...added, warnings };
  });
}
