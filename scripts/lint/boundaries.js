// Who may import whom. ARCHITECTURE.md has the table.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { referencesOf } from '../references.js';
import { cached, onImports, pathOf, pluginOf, projectOf } from './imports.js';

/** These put a server together, so they may import apps and plugins. */
const COMPOSERS = ['apps/cli', 'libs/testing', 'bench'];
const CONTRACT_READERS = [...COMPOSERS, 'apps/world', 'apps/dashboard', 'libs/client'];
const PUBLIC = /^(?:#(?:contract|server|sim)|guildhall\/(?:contract|server|sim|client|testing))$/;
/** A studio copies the game, and then has only the SDK's package. */
const SDK = ['#client', '#render'];
const SERVER_ONLY = /^(?:#server|guildhall\/(?:server|testing)|node:.*)$/;
const OURS = /^(?:#|\/|guildhall(?:\/|$))/;
const CONTRACT_ENTRY = /\/contract(?:s|\/index)?\.[jt]s$/;
const CONTRACT_PART = /\/contract(?:\.[jt]s$|\/)/;
const TEST = /\/test\/|\.test\.ts$/;

/** @type {(root: string) => Record<string, { source?: string, default: { source?: string } }>} */
const aliasesOf = cached((root) => JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).imports);

const referencesIn = cached((root) => cached((project) => referencesOf(root, project)));

/** @param {string} path @param {string} source */
const resolve = (path, source) => posix.join(posix.dirname(path), source);

/** @param {string} path @param {string} source */
function checkPluginImport(path, source) {
  const isContract = CONTRACT_PART.test(path);
  const contractRule = 'A contract runs in browsers too, so it may not import code of the server.';
  if (!source.startsWith('.')) {
    if (OURS.test(source) && !PUBLIC.test(source))
      return `A plugin may import only public entry points, not ${source}.`;
    return isContract && SERVER_ONLY.test(source) && contractRule;
  }
  const target = resolve(path, source);
  if (pluginOf(target) === pluginOf(path)) return isContract && !CONTRACT_PART.test(target) && contractRule;
  const isOtherContract = pluginOf(target) && CONTRACT_ENTRY.test(target);
  return !isOtherContract && "Outside its own folder, a plugin may import only other plugins' contracts.";
}

/** @param {string} root @param {string} project @param {string} path @param {string} source */
function checkProjectImport(root, project, path, source) {
  const byName = 'Import another project by its #name, as package.json lists it.';
  if (source.startsWith('.')) return projectOf(resolve(path, source)) !== project && byName;
  if (!OURS.test(source)) return false;
  if (project === 'apps/play' && !SDK.includes(source)) return `The game may import only ${SDK.join(' and ')}.`;
  const alias = aliasesOf(root)[source];
  const target = posix.normalize(alias?.source ?? alias?.default.source ?? '');
  const other = projectOf(target);
  if (!other) return byName;
  if (other === project) return false;
  if (other.startsWith('apps/') && !COMPOSERS.includes(project))
    return `Only ${COMPOSERS.join(', ')} may import an app.`;
  if (other === 'plugins') {
    const [what, allowed] = CONTRACT_ENTRY.test(target)
      ? ["a plugin's contract", CONTRACT_READERS]
      : ['a plugin', COMPOSERS];
    if (!allowed.includes(project)) return `Only ${allowed.join(', ')} may import ${what}.`;
  }
  return !referencesIn(root)(project).includes(other) && `${project}/tsconfig.json has no reference to ${other}.`;
}

/** @param {import('./imports.js').Context} context */
export function boundaries(context) {
  const path = pathOf(context);
  const project = projectOf(path);
  if (TEST.test(path)) return {};
  return onImports((source, node) => {
    const message =
      (pluginOf(path) && checkPluginImport(path, source)) ||
      (project && checkProjectImport(context.cwd, project, path, source));
    if (message) context.report({ node, message });
  });
}
