import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { copyPack, STARTER_PACK, writeEditorSchemas } from '#content';
import { loadProject } from '../config/load.js';
import { about, readWith, writeText } from '../files.js';
import { addClient } from './client.js';
import { addGuildhall } from './dependency.js';

const PACKAGE = fileURLToPath(new URL('../../../..', import.meta.url));
/** npm leaves a `.gitignore` out of a package, and a `package.json` would make the template a package of its own. */
const RENAMED = { _gitignore: '.gitignore', '_package.json': 'package.json' };
const NAME_LENGTH = 214;

/** A name that npm accepts. Under the name `guildhall`, the project's imports of Guildhall could mean itself. */
export function packageName(folder: string): string {
  const words = folder
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['game'];
  const name = words.join('-').slice(0, NAME_LENGTH);
  return name === 'guildhall' ? 'guildhall-game' : name;
}

/** Hidden files, such as the `.git` of a new repository, may be there already. */
function requireEmpty(directory: string): void {
  const present = existsSync(directory) ? about(directory, () => readdirSync(directory)) : [];
  if (present.some((name) => !name.startsWith('.'))) throw new Error(`${directory} is not empty. Choose a new folder.`);
}

async function writeProject(project: string, name: string, source: string, hasClient: boolean): Promise<string> {
  const guildhall = addGuildhall(project, source);
  const pack = join(project, 'pack');
  await copyPack(STARTER_PACK, pack);
  cpSync(join(PACKAGE, 'template'), project, { recursive: true });
  for (const [from, to] of Object.entries(RENAMED)) renameSync(join(project, from), join(project, to));
  const file = join(project, 'package.json');
  const { devDependencies, ...fields } = readWith(file, (text) => JSON.parse(text) as Record<string, unknown>);
  writeText(file, `${JSON.stringify({ name, ...fields, dependencies: { guildhall }, devDependencies }, null, 2)}\n`);
  if (hasClient) addClient(project, PACKAGE);
  else rmSync(join(project, 'client'), { recursive: true });
  const { game } = await loadProject(join(project, 'guildhall.config.ts'));
  await writeEditorSchemas(pack, game.packFormat);
  return guildhall;
}

/** Overwrites nothing. The project is put together elsewhere first, so a failure leaves no half of one. */
export async function createProject(directory: string, source = PACKAGE, hasClient = false) {
  if (directory === '') throw new Error('Name a folder for the game.');
  requireEmpty(directory);
  const name = packageName(basename(resolve(directory)));
  const draft = mkdtempSync(join(tmpdir(), 'guildhall-new-'));
  try {
    const guildhall = await writeProject(draft, name, source, hasClient);
    const entries = readdirSync(draft);
    const taken = entries.map((entry) => join(directory, entry)).find(existsSync);
    if (taken) throw new Error(`${taken} is there already. Move it away, or choose a new folder.`);
    about(directory, () => {
      mkdirSync(directory, { recursive: true });
      const options = { recursive: true, force: false, errorOnExist: true };
      for (const entry of entries) cpSync(join(draft, entry), join(directory, entry), options);
    });
    return { directory, name, guildhall };
  } finally {
    rmSync(draft, { recursive: true });
  }
}
