// Within each folder, the entries must not import each other in a ring. A subfolder counts as one entry.
// Imports of types alone do not count, as in `import/no-cycle`, which does the same for single files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { cached, onImports, pathOf, pluginOf, projectOf } from './imports.js';

// The linter shows a rule one file at a time, so the other files' imports are read from their text.
const RELATIVE_IMPORT = /^(?:import|export) (?!type )(?:[^;'"]*from )?['"](\.[^'"]*)['"]/gm;
const NOT_SOURCE = /(?:^|\/)(?:dist|generated|node_modules|test)\/|\.test\.ts$/;

/** The two entries of one folder that an import joins. @param {string} path @param {string} source */
function edgeOf(path, source) {
  const from = path.replace(/\.tsx?$/, '.js').split('/');
  const to = posix.join(posix.dirname(path), source).split('/');
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return { from: from.slice(0, depth).join('/'), to: to.slice(0, depth).join('/') };
}

const graphOf = cached((folder) => {
  /** @type {Map<string, Set<string>>} */
  const graph = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = file.replaceAll(sep, '/');
    if (!/\.tsx?$/.test(path) || NOT_SOURCE.test(path)) continue;
    for (const [, source = ''] of readFileSync(join(folder, file), 'utf8').matchAll(RELATIVE_IMPORT)) {
      const { from, to } = edgeOf(path, source);
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  return graph;
});

/** @param {Map<string, Set<string>>} graph @param {string} start @param {string} end */
function shortestRoute(graph, start, end) {
  const routes = new Map([[start, [start]]]);
  for (const [entry, route] of routes) {
    for (const next of graph.get(entry) ?? []) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return routes.get(end);
}

/** @param {import('./imports.js').Context} context */
export function noFolderCycle(context) {
  const path = pathOf(context);
  const project = projectOf(path);
  const folder = project === 'plugins' ? project : project ? `${project}/src` : pluginOf(path);
  if (!folder || NOT_SOURCE.test(path)) return {};
  const graph = graphOf(join(context.cwd, folder));
  return onImports((source, node) => {
    if (!source.startsWith('.') || (node.importKind ?? node.exportKind) === 'type') return;
    const { from, to } = edgeOf(posix.relative(folder, path), source);
    const back = shortestRoute(graph, to, from);
    if (back)
      context.report({ node, message: `This import closes a ring of folders: ${[from, ...back].join(' → ')}.` });
  });
}
