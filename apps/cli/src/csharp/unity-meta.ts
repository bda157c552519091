// Unity ignores any file of a package from git that has no `.meta` beside it.
import { createHash } from 'node:crypto';
import { extname } from 'node:path';

const IMPORTERS: Record<string, string> = {
  '.cs': 'MonoImporter',
  '.asmdef': 'AssemblyDefinitionImporter',
  '.json': 'PackageManifestImporter',
  '.md': 'TextScriptImporter',
};

/** It follows from the path alone, so a project's references to the package outlast every rewrite. */
export const guidOf = (path: string): string =>
  createHash('sha256').update(`com.guildhall.client/${path}`).digest('hex').slice(0, 32);

/** A path without an extension is a folder's. */
export function metaOf(path: string): string {
  const importer = IMPORTERS[extname(path)];
  return [
    'fileFormatVersion: 2',
    `guid: ${guidOf(path)}`,
    ...(importer ? [`${importer}:`] : ['folderAsset: yes', 'DefaultImporter:']),
    '  externalObjects: {}',
    ...(importer === 'MonoImporter' ? ['  serializedVersion: 2'] : []),
    '',
  ].join('\n');
}
