// The C# SDK as a Unity package: the hand-written runtime, with the types and calls of one game.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openApiDocument } from '#gateway/openapi';
import type { Game } from '#server';
import { about, readWith, writeText } from '../files.js';
import { callsFile, pushesFile } from './calls.js';
import { callScope, typeScope } from './names.js';
import { TypeNames } from './type-names.js';
import { typesFile } from './types.js';
import { guidOf, metaOf } from './unity-meta.js';

/** Guildhall's own copy, which has the standard game's types. */
export const CSHARP_SDK = fileURLToPath(new URL('../../../../sdks/csharp', import.meta.url));
const RUNTIME = 'Runtime';

const read = (file: string) => readWith(file, (text) => text);
const list = (folder: string) => (existsSync(folder) ? about(folder, () => readdirSync(folder).toSorted()) : []);

function handWritten(): Map<string, string> {
  const sources = list(join(CSHARP_SDK, RUNTIME)).filter((name) => /(?<!\.g)\.(cs|asmdef)$/.test(name));
  const paths = ['package.json', 'README.md', ...sources.map((name) => `${RUNTIME}/${name}`)];
  return new Map(paths.map((path) => [path, read(join(CSHARP_SDK, path))]));
}

/** The text of each file of the package, by its path. */
function csharpPackage(game: Game): Map<string, string> {
  const files = handWritten();
  const { version } = JSON.parse(read(join(CSHARP_SDK, '../../package.json'))) as { version: string };
  files.set('package.json', files.get('package.json')!.replace(/(?<="version": ")[^"]+/, version));
  const sources = (prefix: string) =>
    Array.from(files, ([path, text]) => (path.startsWith(`${RUNTIME}/${prefix}`) ? text : '')).join('\n');
  const document = openApiDocument(game, 'players');
  const types = new TypeNames(document.components.schemas, typeScope(sources('')));
  for (const key of ['Problem', 'ProblemCode']) types.declare(key);
  files.set(`${RUNTIME}/Calls.g.cs`, callsFile(document, types, callScope(sources('GuildhallClient'))));
  files.set(`${RUNTIME}/Pushes.g.cs`, pushesFile(document, types));
  files.set(`${RUNTIME}/Types.g.cs`, typesFile(types));
  for (const path of [RUNTIME, ...files.keys()]) files.set(`${path}.meta`, metaOf(path));
  return files;
}

/** Whether an earlier run wrote this file, which the id in its `.meta` shows. */
function isOurs(directory: string, path: string): boolean {
  const meta = join(directory, `${path}.meta`);
  return existsSync(meta) && read(meta).includes(guidOf(path));
}

/** Replaces an earlier run's files, and leaves the studio's own. Gives the paths that it wrote. */
export function writeCsharpPackage(game: Game, directory: string): string[] {
  if (directory === '') throw new Error('Name a folder for the SDK.');
  if (list(directory).some((name) => !name.startsWith('.')) && !isOurs(directory, 'package.json'))
    throw new Error(`${directory} is not empty, and holds no earlier copy of the SDK. Choose a new folder.`);
  const files = csharpPackage(game);
  about(directory, () => mkdirSync(join(directory, RUNTIME), { recursive: true }));
  for (const [path, text] of files) writeText(join(directory, path), text);
  // A source that a newer Guildhall has dropped would no longer compile.
  const metas = list(join(directory, RUNTIME)).filter((name) => name.endsWith('.meta'));
  for (const path of metas.map((name) => `${RUNTIME}/${name.slice(0, -'.meta'.length)}`)) {
    if (files.has(path) || !isOurs(directory, path)) continue;
    for (const stale of [path, `${path}.meta`]) rmSync(join(directory, stale), { force: true });
  }
  return [...files.keys()];
}
